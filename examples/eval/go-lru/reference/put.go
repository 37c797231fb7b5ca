package lru

import "time"

func (c *Cache[K, V]) Put(key K, value V, weight int, ttl time.Duration) bool {
	if weight < 1 || weight > c.capacity {
		return false
	}
	c.lockAndExpire()
	c.take(key)
	c.entries = append(c.entries, entry[K, V]{key, value, weight, ttl, c.now()})
	var evicted []entry[K, V]
	for c.weight() > c.capacity {
		evicted, c.entries = append(evicted, c.entries[0]), c.entries[1:]
	}
	c.mutex.Unlock()
	for _, old := range evicted {
		if c.onEvict != nil {
			c.onEvict(old.key, old.value)
		}
	}
	return true
}
