package scfloops

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/dependence"
	"github.com/strata-compiler/strata/utils/indexfacts"
)

// MapToProcessors makes a loop run only one processor's share of its iterations, which are dealt out in turn to a
// row-major grid. For each axis, ids has this processor's position and counts the number of positions; all are indices
// defined before the loop. It refuses a loop whose iterations may depend on one another.
func MapToProcessors(rw *rewrite.Rewriter, loop scf.ForOp, ids, counts []ir.Mixed) error {
	if len(ids) != len(counts) || len(ids) == 0 {
		return loop.Errorf("needs an id and a count for each axis of the grid, but has %d and %d", len(ids), len(counts))
	}
	if err := checkIndependent(loop); err != nil {
		return err
	}
	if err := widen(rw, loop); err != nil {
		return err
	}
	position, total := arith.Materialize(rw, ids[0]), arith.Materialize(rw, counts[0])
	for i := 1; i < len(ids); i++ {
		count := arith.Materialize(rw, counts[i])
		position, total = add(rw, mul(rw, position, count), arith.Materialize(rw, ids[i])), mul(rw, total, count)
	}
	rw.SetOperand(loop, lowerBound, add(rw, loop.LowerBound(), mul(rw, position, loop.Step())))
	rw.SetOperand(loop, stepSize, mul(rw, loop.Step(), total))
	return nil
}

func checkIndependent(loop scf.ForOp) error {
	if len(loop.Results()) > 0 {
		return loop.Errorf("cannot be shared among processors: it carries values from one iteration to the next")
	}
	var aliases dependence.Analysis
	accesses := dependence.Distinct(dependence.Accesses(loop.Op))
	for i, a := range accesses {
		for _, b := range accesses[i:] {
			if meeting, ok := indexfacts.Meet(&aliases, a, loop.Op, b, loop.Op); ok && meeting.MayDiffer(loop.InductionVar(), loop.InductionVar()) {
				return conflict(loop.Errorf("cannot be shared among processors: its iterations may depend on one another"), a, b)
			}
		}
	}
	return nil
}

// conflict adds to an error the two accesses that are its cause.
func conflict(err *ir.Diagnostic, a, b dependence.Access) error {
	err.Notef(a.Op.Loc(), "this op may touch the same memory")
	if a.Memref != b.Memref && a.Memref != nil && b.Memref != nil {
		return err.Notef(b.Op.Loc(), "as this one; if their buffers never overlap, say so with memref.distinct_objects")
	}
	return err.Notef(b.Op.Loc(), "as this one")
}
