// Runs the steps on standard input against one cache of capacity 10, and prints what they give.
package main

import (
	"fmt"
	"sync"
	"time"

	"example.com/lru"
)

func main() {
	clock := time.Unix(1000, 0)
	now := func() time.Time { return clock }
	var cache *lru.Cache[string, int]
	cache = lru.New[string, int](10, now, func(key string, value int) {
		cache.Weight()
		fmt.Printf("evicted %s=%d\n", key, value)
	})
	for {
		var step, key string
		var weight, seconds int
		if _, err := fmt.Scan(&step); err != nil {
			return
		}
		switch step {
		case "put":
			fmt.Scan(&key, &weight, &seconds)
			if !cache.Put(key, weight*100, weight, time.Duration(seconds)*time.Second) {
				fmt.Println("refused")
			}
		case "get":
			fmt.Scan(&key)
			fmt.Println(cache.Get(key))
		case "delete":
			fmt.Scan(&key)
			fmt.Println(cache.Delete(key))
		case "wait":
			fmt.Scan(&seconds)
			clock = clock.Add(time.Duration(seconds) * time.Second)
		case "show":
			fmt.Println(cache.Weight(), cache.Keys())
		case "crowd":
			crowd(lru.New[int, int](10, now, nil))
		}
	}
}

func crowd(cache *lru.Cache[int, int]) {
	var group sync.WaitGroup
	for worker := 0; worker < 8; worker++ {
		group.Add(1)
		go func() {
			defer group.Done()
			for turn := 0; turn < 5000; turn++ {
				cache.Put(turn%50, turn, 1, 0)
				cache.Get(turn % 7)
			}
		}()
	}
	group.Wait()
	fmt.Println(cache.Weight(), len(cache.Keys()))
}
