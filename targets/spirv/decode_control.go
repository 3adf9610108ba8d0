package spirv

import (
	"github.com/strata-compiler/strata/dialects/cf"
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
)

// A phi is a block's argument whose incoming values are yet to be read.
type phi struct {
	arg   *ir.Value
	pairs instruction
}

// blockAt reads a label's id. Blocks are in the order of their first mention.
func (d *bodyDecoder) blockAt(in *instruction) *ir.Block {
	id := in.word()
	if d.blocks[id] == nil {
		if len(d.blocks) == 0 {
			d.blocks[id] = d.body.Entry()
		} else {
			d.blocks[id] = d.body.AddBlock()
		}
	}
	return d.blocks[id]
}

// target is blockAt for a block that control goes to.
func (d *bodyDecoder) target(in *instruction) *ir.Block {
	block := d.blockAt(in)
	if block.IsEntry() {
		in.failf("leads to the function's first block")
	}
	return block
}

func (d *bodyDecoder) label(in *instruction) {
	if d.block != nil {
		in.failf("comes before the previous block has ended")
	}
	if d.block = d.blockAt(in); d.defined.Has(d.block) {
		in.failf("defines a block a second time")
	}
	d.defined.Set(d.block, true)
	d.b.SetPoint(ir.AtEnd(d.block))
}

func (d *bodyDecoder) phi(in *instruction) {
	if d.block.IsEntry() {
		in.failf("is in the function's first block")
	}
	arg := d.block.AddArg(d.part(in), d.b.Loc)
	d.define(in, in.word(), arg)
	d.phis = append(d.phis, phi{arg, *in})
	for in.more() {
		in.word()
		d.blockAt(in)
	}
}

func (d *bodyDecoder) merge(in *instruction) {
	if n := len(d.constructs); n > 0 && d.constructs[n-1].header == d.block {
		in.failf("is the second merge instruction of its block")
	}
	c := construct{in: *in, header: d.block, merge: d.target(in)}
	if in.opcode == spirv.OpLoopMerge {
		c.latch = d.target(in)
		c.control = uint64(spirv.LoopControl(in.word()) & plainLoopControls)
	} else {
		c.control = uint64(enumWord(in, &spirv.SelectionControlEnum))
	}
	d.constructs = append(d.constructs, c)
}

func (d *bodyDecoder) branch(in *instruction) {
	switch in.opcode {
	case spirv.OpBranch:
		spirv.NewBranch(&d.b, nil, d.target(in))
	case spirv.OpBranchConditional:
		if branch := spirv.NewBranchConditional(&d.b, d.value(in), nil, nil, d.target(in), d.target(in)); in.more() {
			branch.SetBranchWeights([]int64{int64(in.word()), int64(in.word())})
		}
	default:
		selector, otherwise := d.value(in), cf.Edge{Block: d.target(in)}
		var cases []cf.Case
		for in.more() {
			cases = append(cases, cf.Case{Value: in.number(selector.Type()), Edge: cf.Edge{Block: d.target(in)}})
		}
		spirv.NewSwitch(&d.b, selector, otherwise, cases)
	}
	in.end()
}

func (d *bodyDecoder) finishControlFlow(end *instruction) {
	if len(d.blocks) == 0 {
		d.body.Entry().Erase()
		return
	}
	if d.defined.Len() != len(d.blocks) {
		end.failf("ends a function that refers to a block that it does not define")
	}
	for start := 0; start < len(d.phis); {
		count := len(d.phis[start].arg.Block().Args())
		d.passArguments(d.phis[start : start+count])
		start += count
	}
	s := structurer{b: &d.b, body: d.body}
	s.run(d.constructs)
}

// passArguments gives each branch into a block the values that its phis list.
func (d *bodyDecoder) passArguments(phis []phi) {
	var passed ir.Table[ir.Block, []*ir.Value]
	for i, p := range phis {
		for in := &p.pairs; in.more(); {
			operand := *in
			in.word()
			from := d.blockAt(in)
			if len(passed.Get(from)) == i {
				d.b.At(from.Last())
				passed.Set(from, append(passed.Get(from), d.value(&operand)))
			}
		}
	}
	for edge := range phis[0].arg.Block().Predecessors() {
		values := passed.Get(edge.Owner().Block())
		if len(values) != len(phis) {
			phis[len(values)].pairs.failf("lacks a value for one of its block's predecessors")
		}
		ir.ViewOf(edge.Owner()).(ir.Branch).SetSuccessorOperands(edge.Index(), values)
	}
}
