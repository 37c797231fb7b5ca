// Package lru is a cache bounded by weight. It is written to be plainly right, and not to be fast.
package lru

import (
	"slices"
	"sync"
	"time"
)

type entry[K comparable, V any] struct {
	key    K
	value  V
	weight int
	ttl    time.Duration
	stored time.Time
}

type Cache[K comparable, V any] struct {
	mutex    sync.Mutex
	capacity int
	now      func() time.Time
	onEvict  func(K, V)
	entries  []entry[K, V] // least recently used first
}

func New[K comparable, V any](capacity int, now func() time.Time, onEvict func(K, V)) *Cache[K, V] {
	return &Cache[K, V]{capacity: capacity, now: now, onEvict: onEvict}
}

func (c *Cache[K, V]) lockAndExpire() {
	c.mutex.Lock()
	c.entries = slices.DeleteFunc(c.entries, func(e entry[K, V]) bool { return e.ttl > 0 && c.now().Sub(e.stored) >= e.ttl })
}

func (c *Cache[K, V]) take(key K) (entry[K, V], bool) {
	for index, e := range c.entries {
		if e.key == key {
			c.entries = slices.Delete(c.entries, index, index+1)
			return e, true
		}
	}
	return entry[K, V]{}, false
}

func (c *Cache[K, V]) weight() (total int) {
	for _, e := range c.entries {
		total += e.weight
	}
	return total
}

func (c *Cache[K, V]) Get(key K) (V, bool) {
	c.lockAndExpire()
	defer c.mutex.Unlock()
	e, found := c.take(key)
	if found {
		c.entries = append(c.entries, e)
	}
	return e.value, found
}

func (c *Cache[K, V]) Delete(key K) bool {
	c.lockAndExpire()
	defer c.mutex.Unlock()
	_, found := c.take(key)
	return found
}

func (c *Cache[K, V]) Keys() (keys []K) {
	c.lockAndExpire()
	defer c.mutex.Unlock()
	for _, e := range c.entries {
		keys = append(keys, e.key)
	}
	slices.Reverse(keys)
	return keys
}

func (c *Cache[K, V]) Weight() int {
	c.lockAndExpire()
	defer c.mutex.Unlock()
	return c.weight()
}
