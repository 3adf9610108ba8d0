package nvvmtollvm

import (
	"regexp"
	"slices"
	"strconv"
	"sync"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/nvvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
)

// placeholder matches {$r0}, {$w0}, {$rw0} and %0. Another % starts the name of one of PTX's own registers.
var placeholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{\$(rw|r|w)(\d+)\}|%(\d+)`) })

func lowerInlinePTX(rw *convert.Rewriter, op nvvm.InlinePtxOp) bool {
	updated := slices.Clone(op.ReadWriteArgs())
	a := assembly{
		initial: rw.ConvertedAll(updated...), guarded: op.Predicate() != nil,
		inputs: rw.ConvertedAll(slices.Concat(op.ReadOnlyArgs(), ir.NoneOrOne(op.Predicate()))...),
	}
	a.outputs = slices.Concat(ir.TypesOf(updated), ir.TypesOf(op.Results()))
	err := checkRegisters(op.Op, slices.Concat(a.outputs, ir.TypesOf(a.inputs)))
	if err == nil {
		a.text, err = numberRegisters(op)
	}
	if err != nil {
		return rw.Fail(err)
	}
	outputs := ir.NoneOrOne(a.build(rw))
	if len(a.outputs) > 1 {
		all := outputs[0]
		outputs = nil
		for i := range a.outputs {
			outputs = append(outputs, llvm.NewExtractValue(rw, all, int64(i)).Out())
		}
	}
	for i, value := range updated {
		updateLaterUses(rw, op.Op, value, outputs[i])
	}
	rw.Replace(op, outputs[len(updated):]...)
	return true
}

// numberRegisters returns the op's text, with the numbers that LLVM gives the registers.
func numberRegisters(op nvvm.InlinePtxOp) (text string, err error) {
	updated, written := len(op.ReadWriteArgs()), len(op.Results())
	text = placeholder().ReplaceAllStringFunc(op.PtxCode(), func(match string) string {
		parts := placeholder().FindStringSubmatch(match)
		first, count := 0, len(op.Operands())+written
		switch parts[1] {
		case "rw":
			count = updated
		case "w":
			first, count = updated, written
		case "r":
			first, count = updated+written, len(op.ReadOnlyArgs())
		}
		i, _ := strconv.Atoi(parts[2] + parts[3])
		if i >= count && err == nil {
			err = op.Errorf("has no register %s", match)
		}
		return register(first + i)
	})
	return text, err
}

// updateLaterUses has the uses that can only be reached through op see what it has made of a value.
func updateLaterUses(rw *convert.Rewriter, op *ir.Op, old, updated *ir.Value) {
	var dominance ir.Dominance
	for _, use := range slices.Collect(old.Uses()) {
		if user := use.Owner(); user != op && dominance.Dominates(op, user) {
			rw.SetOperand(user, use.Index(), updated)
		}
	}
}
