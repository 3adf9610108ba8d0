package llvmir

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

// blockText is where a block's instructions lie in the buffer, and which locals they define.
type blockText struct {
	label            uint32 // The ids of the block's arguments follow it.
	start, end       int
	firstID, afterID uint32
	written          bool
}

// A blockTag is the label of a block whose address may be taken.
type blockTag struct {
	tag   ir.Attr
	label uint32
}

func (w *Writer) function(op llvm.FuncOp) {
	w.inInitializer = false
	body := op.Body()
	if w.scope = llvm.SubprogramOf(op); body.IsEmpty() {
		w.header(op)
		w.text = append(slices.Clone(w.buf), '\n')
		return
	}
	w.blocks.Clear()
	separateEdges(body)
	for block := range body.Blocks() {
		w.blocks.Set(block, blockText{label: w.newLocal(nil).id})
		for _, arg := range block.Args() {
			w.Define(arg, w.newLocal(arg.Type()))
		}
	}
	w.header(op)
	w.write(" {\n")
	header := len(w.buf)
	// Definitions go first, since a use needs to know which are constants.
	if !body.HasOneBlock() {
		for _, block := range slices.Backward(ir.PostOrder(body)) {
			w.block(block)
		}
	}
	for block := range body.Blocks() {
		if !w.blocks.Find(block).written {
			w.block(block)
		}
	}
	w.current = op.Op
	w.assemble(body, header)
}

// separateEdges sends all but the first of a branch's edges to one block through new blocks, since a phi node tells
// its inputs apart only by the block that they come from.
func separateEdges(body *ir.Region) {
	var lastSource ir.Table[ir.Block, *ir.Op]
	var b ir.Builder
	for block := range body.Blocks() {
		branch := block.Last()
		targets := branch.Successors()
		if len(targets) < 2 || len(targets) == 2 && targets[0] != targets[1] {
			continue
		}
		for i, target := range targets {
			if len(target.Args()) == 0 {
				continue
			}
			if lastSource.Get(target) == branch {
				detour := body.AddBlock(ir.TypesOf(target.Args())...)
				b.Loc = branch.Loc()
				b.SetPoint(ir.AtEnd(detour))
				llvm.NewBr(&b, detour.Args(), target)
				branch.SetSuccessor(i, detour)
			}
			lastSource.Set(target, branch)
		}
	}
}

func (w *Writer) block(block *ir.Block) {
	text := w.blocks.Find(block)
	text.start, text.firstID = len(w.buf), w.locals
	for op := block.First(); op != nil; op = op.Next() {
		w.translate(op)
	}
	text.end, text.afterID, text.written = len(w.buf), w.locals, true
}

// assemble lays the blocks out in their own order, with labels and phi nodes, and numbers the locals to match.
func (w *Writer) assemble(body *ir.Region, header int) {
	written, next := w.buf, uint32(0)
	w.buf = append(slices.Grow(w.scratch[:0], len(written)+len(written)/8), written[:header]...)
	w.numbers = make([]uint32, w.locals)
	number := func(from, to uint32) {
		for id := from; id < to; id++ {
			w.numbers[id] = next
			next++
		}
	}
	for block := range body.Blocks() {
		text, args := w.blocks.Find(block), uint32(len(block.Args()))
		if block.IsEntry() {
			number(text.label+1, text.label+1+args)
			number(text.label, text.label+1)
		} else {
			number(text.label, text.label+1+args)
			w.write("\n")
			w.hole(text.label)
			w.write(":\n")
			w.phis(block)
		}
		number(text.firstID, text.afterID)
		w.buf = append(w.buf, written[text.start:text.end]...)
	}
	w.write("}\n")
	w.text, w.scratch = settled(w.buf)
	w.buf = written
}

func (w *Writer) phis(block *ir.Block) {
	for i, arg := range block.Args() {
		w.write("  ")
		w.bare(w.Value(arg))
		w.write(" = phi ")
		w.typ(arg.Type())
		separator := " [ "
		for edge := range block.Predecessors() {
			branch, ok := ir.ViewOf(edge.Owner()).(ir.Branch)
			if !ok {
				w.Failf("'%s' cannot pass values to a block in LLVM IR", edge.Owner().Name())
			}
			w.write(separator)
			w.bare(w.Value(branch.SuccessorOperands(edge.Index())[i]))
			w.write(", %")
			w.hole(w.blocks.Find(edge.Owner().Block()).label)
			w.write(" ]")
			separator = ", [ "
		}
		w.write("\n")
		w.makeRoom()
	}
}

// terminator writes an op that ends a block, or reports false for another.
func (w *Writer) terminator(op *ir.Op) bool {
	switch op.Kind() {
	case &llvm.ReturnKind:
		if w.begin(nil); len(op.Operands()) == 0 {
			w.write("ret void")
		} else {
			w.put("ret ", w.Value(op.Operand(0)))
		}
	case &llvm.BrKind:
		w.begin(nil)
		w.put("br ", op.Successors()[0])
	case &llvm.CondBrKind:
		w.begin(nil)
		w.write("br ")
		w.typed(w.Value(op.Operand(0)))
		w.put(", ", op.Successors()[0], ", ", op.Successors()[1])
	case &llvm.SwitchKind:
		w.begin(nil)
		w.switchCases(op)
	case &llvm.IndirectBrKind:
		w.begin(nil)
		w.put("indirectbr ", w.Value(op.Operand(0)), ", [")
		for i, target := range op.Successors() {
			w.writeIf(i > 0, ", ")
			w.put(target)
		}
		w.write("]")
	case &llvm.ResumeKind:
		w.begin(nil)
		w.put("resume ", w.Value(op.Operand(0)))
	case &llvm.UnreachableKind:
		w.begin(nil)
		w.write("unreachable")
	default:
		return false
	}
	w.branchMetadata(op)
	w.end()
	return true
}

func (w *Writer) switchCases(op *ir.Op) {
	flag, targets := w.Value(op.Operand(0)), op.Successors()
	values, _ := op.Attr("case_values").(*ir.DenseAttr)
	w.put("switch ", flag, ", ", targets[0], " [\n")
	var seen ir.Table[ir.Key, bool]
	for i, target := range targets[1:] {
		value := values.Element(int64(i))
		if seen.Has(ir.KeyOf(value)) {
			w.Failf("LLVM IR does not allow the case %v twice", value)
		}
		seen.Set(ir.KeyOf(value), true)
		w.put("    ", w.Constant(value, flag.Type), ", ", target, "\n")
	}
	w.write("  ]")
}

func (w *Writer) branchMetadata(op *ir.Op) {
	if weights := ir.I32Array.Get(op.Attr("branch_weights")); len(weights) > 0 {
		w.write(`, !prof !{!"branch_weights"`)
		for _, weight := range weights {
			w.put(", i32 ", weight)
		}
		w.write("}")
	}
	w.attach("llvm.loop", op.Attr("loop_annotation"), (*linker).node)
}
