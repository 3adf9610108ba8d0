package asm

import "iter"

// A chunks is a list that grows without copying, once it is long, and so leaves little garbage.
type chunks[T any] struct {
	head []T
	rest []*[chunkSize]T
	len  int32
}

const chunkSize = 1024

func (c *chunks[T]) at(i int32) *T {
	if int(i) < len(c.head) {
		return &c.head[i]
	}
	return &c.rest[uint32(i)/chunkSize-1][uint32(i)%chunkSize]
}

// add may move the earlier items while the list is short.
func (c *chunks[T]) add(item T) {
	switch {
	case c.len == 0:
		c.head = append(make([]T, 0, 8), item)
	case c.len < chunkSize:
		c.head = append(c.head, item)
	case c.len%chunkSize == 0:
		c.rest = append(c.rest, new([chunkSize]T))
		fallthrough
	default:
		*c.at(c.len) = item
	}
	c.len++
}

func (c *chunks[T]) all() iter.Seq[*T] {
	return func(yield func(*T) bool) {
		for i := int32(0); i < c.len && yield(c.at(i)); {
			i++
		}
	}
}
