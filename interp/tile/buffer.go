package tile

import "unsafe"

// A buffer is a flat[T]. It has the operations that move elements without looking at them.
type buffer interface {
	resize(n int)
	clear()
	copyRow(src buffer, row Row)
	gather(src buffer, positions []int64)
	choose(mask []int64, a, b buffer)
}

type flat[T any] struct{ items []T }

func (f *flat[T]) resize(n int) {
	if n > cap(f.items) {
		Reserve(int64(n) * int64(unsafe.Sizeof(f.items[0])))
		f.items = make([]T, n)
	}
	f.items = f.items[:n]
}

func (f *flat[T]) clear() { clear(f.items) }

func (f *flat[T]) copyRow(src buffer, row Row) {
	to, from := f.items, src.(*flat[T]).items
	switch {
	case row.Len == 0:
	case row.Len == 1:
		to[row.To] = from[row.From]
	case row.ToStep == 1 && row.FromStep == 1:
		copy(to[row.To:row.To+row.Len], from[row.From:row.From+row.Len])
	case row.ToStep == 1 && row.FromStep == 0:
		fill(to[row.To:row.To+row.Len], from[row.From])
	default:
		for i, j, left := row.To, row.From, row.Len; left > 0; i, j, left = i+row.ToStep, j+row.FromStep, left-1 {
			to[i] = from[j]
		}
	}
}

// fill doubles what it has written, because copy is vectorised and a loop is not.
func fill[T any](items []T, item T) {
	const seed = 16
	for i := range items[:min(seed, len(items))] {
		items[i] = item
	}
	for done := seed; done < len(items); done *= 2 {
		copy(items[done:], items[:done])
	}
}

func (f *flat[T]) gather(src buffer, positions []int64) {
	from := src.(*flat[T]).items
	for i, position := range positions[:len(f.items)] {
		f.items[i] = from[position]
	}
}

func (f *flat[T]) choose(mask []int64, a, b buffer) {
	to := f.items
	sources := [2][]T{b.(*flat[T]).items, a.(*flat[T]).items}
	for i, m := range mask[:len(to)] {
		to[i] = sources[m&1][i]
	}
}
