package native

import (
	"encoding/binary"
	"errors"
	"strconv"

	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

// A report is what the harness writes, as words of 64 bits and bytes: began; then either failed and the number of an
// assertion, or the rank, sizes and elements of each array and then finished. runtime.ll repeats these numbers.
const began, failed, finished = -1, -2, -3

var errCutShort = errors.New("the report is cut short")

type reader struct {
	data []byte
	err  error
}

func (r *reader) bytes(n int64) []byte {
	if n < 0 || n > int64(len(r.data)) {
		r.data, r.err = nil, errCutShort
		return nil
	}
	part := r.data[:n:n]
	r.data = r.data[n:]
	return part
}

func (r *reader) word() int64 {
	if part := r.bytes(8); r.err == nil {
		return int64(binary.LittleEndian.Uint64(part))
	}
	return 0
}

func (r *reader) array(elem ir.Type) *interp.Array {
	a := &interp.Array{Elem: elem, Shape: []int64{}}
	for rank := r.word(); rank > 0 && r.err == nil; rank-- {
		a.Shape = append(a.Shape, r.word())
	}
	a.Data = r.bytes(min(ir.NumElements(a.Shape), interp.MaxArrayBytes) * tile.ElemOf(elem).Size)
	if bits := ir.BitWidth(elem); bits < 8 { // LLVM leaves the other bits of the byte open.
		for i := range a.Data {
			a.Data[i] &= 1<<bits - 1
		}
	}
	return a
}

// readReport returns the results, and brings the arrays that were given for memrefs up to date.
func (h *harness) readReport(report []byte) (results []*interp.Array, err error) {
	r := &reader{data: report}
	if r.word() != began {
		return nil, errCutShort
	}
	if ahead := *r; ahead.word() == failed {
		if n := uint64(ahead.word()); n < uint64(len(h.assertions)) {
			return nil, h.assertions[n]
		}
	}
	for i, t := range h.function.Signature().Results() {
		results = append(results, r.array(ir.ElemOf(t)))
		results[i].Name = "result" + strconv.Itoa(i)
	}
	for _, array := range h.shared {
		copy(array.Data, r.array(array.Elem).Data)
	}
	if r.word() != finished {
		return nil, errCutShort
	}
	return results, nil
}
