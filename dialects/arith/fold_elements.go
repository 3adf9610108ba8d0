package arith

import (
	"sync/atomic"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
	"github.com/strata-compiler/strata/ir/parallel"
)

// An elementList is an operand that is no splat, with what its type says about each element.
type elementList struct {
	operand, width, size int
	data                 string
}

// mapElements is mapConstants for a shaped result. The operands that are not in lists are in x.
func mapElements(t ir.Shaped, count int, x Bits, lists []elementList, eval func(Bits) (apint.Int, bool), shared Evaluator) ir.Attr {
	const perRun = 1 << 13
	size := ir.StorageSize(t.Elem())
	data := make([]byte, count*size)
	var ok bool
	if shared == nil || count <= perRun {
		ok = appendElements(data[:0], 0, count, x, lists, eval)
	} else {
		var refused atomic.Bool
		parallel.For((count+perRun-1)/perRun, func(_, run int) {
			first := run * perRun
			if !refused.Load() && !appendElements(data[first*size:][:0], first, min(count, first+perRun), x, lists, shared.Eval) {
				refused.Store(true)
			}
		})
		ok = !refused.Load()
	}
	if !ok {
		return nil
	}
	return ir.DenseFromBytes(t, string(data))
}

// appendElements writes some results into the spare capacity of room, and reports whether all are defined.
func appendElements(room []byte, first, end int, x Bits, lists []elementList, eval func(Bits) (apint.Int, bool)) bool {
	for element := first; element < end; element++ {
		for i := range lists {
			list := &lists[i]
			x[list.operand] = apint.FromBytes(list.width, list.data[element*list.size:][:list.size])
		}
		bits, ok := eval(x)
		if !ok {
			return false
		}
		room = ir.AppendElement(room, bits)
	}
	return true
}
