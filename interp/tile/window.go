package tile

import (
	"unsafe"

	"github.com/strata-compiler/strata/ir"
)

// A window is the buffer of a value, and of its aliases, whose elements are f32s that are still in memory.
type window struct {
	flat[float32]
	copied []float32
}

// AllowShowing lets Show work on v, whose op must not change what it has loaded.
func (v *Value) AllowShowing() {
	if v.Elem.Type == ir.F32 {
		v.window = new(window)
	}
}

// Show is Decode without the copy, for a row that is all of v. If it returns true, call Detach before that memory changes.
func (v *Value) Show(memory []byte, row Row) bool {
	if v.window == nil || row != (Row{From: row.From, Len: int64(v.size), ToStep: 1, FromStep: v.Elem.Size}) || row.From%v.Elem.Size != 0 {
		return false
	}
	v.window.items = unsafe.Slice((*float32)(unsafe.Pointer(&words[uint32](memory, row.From, row.Len)[0])), row.Len)
	v.data, v.borrowed = &v.window.flat, true
	return true
}

// Detach copies what v last showed.
func (v *Value) Detach() {
	w := v.window
	w.copied = append(w.copied[:0], w.items...)
	w.items = w.copied
}
