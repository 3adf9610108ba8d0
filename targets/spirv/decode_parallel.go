package spirv

import (
	"cmp"
	"maps"
	"slices"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/parallel"
)

// wordsPerWorker is how much of a binary repays a fork of the decoder.
const wordsPerWorker = 1 << 16

// A pendingFunction is one whose body is yet to be read.
type pendingFunction struct {
	op    spirv.FuncOp
	first instruction
}

// functionBodies reads runs of functions in parallel. By now every symbol and struct has its name, so the result does
// not depend on how they are shared out; and the fault that is reported is the first.
func (d *decoder) functionBodies() {
	runs := max(1, min(parallel.Workers(), len(d.words)/wordsPerWorker, len(d.functions)))
	errs := make([]error, runs)
	parallel.Now(runs, func(_, run int) {
		defer catch(&errs[run])
		own := d
		if runs > 1 {
			own = d.fork()
		}
		for _, f := range d.functions[run*len(d.functions)/runs : (run+1)*len(d.functions)/runs] {
			own.body.function(f.op, &f.first)
		}
	})
	if err := cmp.Or(errs...); err != nil {
		panic(failure{err})
	}
}

// fork returns a decoder with its own copy of all that reading a function's body changes.
func (d *decoder) fork() *decoder {
	own := *d
	own.b, own.body, own.slots = ir.Builder{}, bodyDecoder{decoder: &own}, slices.Clone(d.slots)
	own.taken = maps.Clone(d.taken)
	own.openStructs, own.structNames = map[uint32]int{}, maps.Clone(d.structNames)
	own.entries = make([]*entry, len(d.entries))
	for i, e := range d.entries {
		own.entries[i] = new(*e)
	}
	return &own
}
