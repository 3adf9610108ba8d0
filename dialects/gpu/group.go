package gpu

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Canonicalize drops the first of two barriers in a row.
func (op BarrierOp) Canonicalize(rw *rewrite.Rewriter) bool {
	repeated := ir.Is[BarrierOp](op.Next())
	if repeated {
		rw.Erase(op)
	}
	return repeated
}

// reductionDirective is the keyword of a reduction, if it has one.
var reductionDirective = asm.Directive{
	Parse: func(p *asm.Parser, args []*asm.Field) {
		if p.PeekKeyword() == "" {
			return
		}
		value, known := reductionEnum.Def().Lookup(p.PeekKeyword())
		if !known {
			p.OpFailf(p.Pos(), "invalid op kind; expected one of %s", reductionEnum.Def().Keywords())
		}
		p.Keyword()
		args[0].Attr = reductionEnum.Def().Attr(value)
	},
	Print: func(p *asm.Printer, _ *ir.Op, args []*asm.Field) {
		if args[0].Attr != nil {
			p.StrippedAttr(args[0].Attr)
		}
	},
}

// ReductionOf returns how a gpu.subgroup_reduce combines values, or a gpu.all_reduce that has no body.
func ReductionOf(op ir.View) Reduction { return reductionEnum.Get(op.Operation().Prop(0)) }

func verifyReduction(op *ir.Op) error {
	kind, t := ReductionOf(op), ir.ElemOf(op.Type())
	onFloats := kind == ReductionMinNumF || kind == ReductionMaxNumF || kind == ReductionMinimumF || kind == ReductionMaximumF
	if kind != ReductionAdd && kind != ReductionMul && onFloats != ir.IsFloat(t) {
		return ir.Errorf(op.Loc(), "`%s` reduction operation is not compatible with type %v", reductionEnum.Def().Append(nil, uint64(kind)), op.Type())
	}
	return nil
}

// VerifyRegions implements ir.RegionVerifier.
func (op AllReduceOp) VerifyRegions() error {
	if op.Body().IsEmpty() == (op.Prop(0) == nil) {
		return ir.Errorf(op.Loc(), "expected either an op attribute or a non-empty body")
	}
	if op.Body().IsEmpty() {
		return verifyReduction(op.Op)
	}
	args, yields := op.Body().Args(), false
	if len(args) != 2 {
		return ir.Errorf(op.Loc(), "expected two region arguments")
	}
	if args[0].Type() != op.Type() || args[1].Type() != op.Type() {
		return ir.Errorf(op.Loc(), "incorrect region argument type")
	}
	for block := range op.Body().Blocks() {
		switch yield, ok := ir.As[YieldOp](block.Last()); {
		case !ok:
		case len(yield.Values()) != 1:
			return ir.Errorf(op.Loc(), "expected one gpu.yield operand")
		case yield.Operand(0).Type() != op.Type():
			return ir.Errorf(op.Loc(), "incorrect gpu.yield type")
		default:
			yields = true
		}
	}
	if !yields {
		return ir.Errorf(op.Loc(), "expected gpu.yield op in region")
	}
	return nil
}

// markUniform marks a reduction in a launch's entry block, which every thread reaches.
func markUniform(op *ir.Op) ir.Folded {
	changes := op.Attr("uniform") == nil && ir.Is[LaunchOp](op.Parent()) && op.Block().IsEntry()
	if changes {
		op.SetAttr("uniform", ir.Unit)
	}
	return ir.FoldInPlace(changes)
}

// Fold implements ir.Folder.
func (op AllReduceOp) Fold([]ir.Attr) ir.Folded { return markUniform(op.Op) }

// Fold also simplifies a reduction over clusters of one lane.
func (op SubgroupReduceOp) Fold([]ir.Attr) ir.Folded {
	if op.ClusterSize() == 1 {
		return ir.FoldTo(op.Value())
	}
	return markUniform(op.Op)
}

func isPowerOfTwo(n int64) bool { return n > 0 && n&(n-1) == 0 }

// Verify implements ir.Verifier.
func (op SubgroupReduceOp) Verify() error {
	switch err := verifyReduction(op.Op); {
	case err != nil:
		return err
	case op.HasClusterSize() && !isPowerOfTwo(op.ClusterSize()):
		return op.Errorf("cluster size %d is not a power of two", op.ClusterSize())
	case op.ClusterStride() != 1 && !op.HasClusterSize():
		return op.Errorf("cluster stride can only be specified if cluster size is specified")
	case !isPowerOfTwo(op.ClusterStride()):
		return op.Errorf("cluster stride %d is not a power of two", op.ClusterStride())
	}
	return nil
}

// Verify implements ir.Verifier.
func (op RotateOp) Verify() error {
	if !isPowerOfTwo(op.Width()) {
		return op.Errorf("width must be a power of two")
	}
	if op.Offset() < 0 || op.Offset() >= op.Width() {
		return op.Errorf("offset must be in the range [0, %d)", op.Width())
	}
	return nil
}

// Verify implements ir.Verifier.
func (op SubgroupBroadcastOp) Verify() error {
	switch specific := op.BroadcastType() == BroadcastSpecificLane; {
	case specific && op.Lane() == nil:
		return op.Errorf("lane must be specified for `specific_lane` broadcast")
	case !specific && op.Lane() != nil:
		return op.Errorf("lane can only be specified for `specific_lane` broadcast")
	}
	return nil
}

// IsSpeculatable implements ir.ConditionallySpeculatable. Which lane is the first active one depends on where the op is.
func (op SubgroupBroadcastOp) IsSpeculatable() bool {
	return op.BroadcastType() == BroadcastSpecificLane
}

// Fold simplifies broadcast(broadcast(x)) to broadcast(x).
func (op SubgroupBroadcastOp) Fold([]ir.Attr) ir.Folded {
	if ir.Is[SubgroupBroadcastOp](op.Src().DefiningOp()) {
		return ir.FoldTo(op.Src())
	}
	return ir.Folded{}
}

// Parse implements asm.OpParser.
func (WarpExecuteOnLane0Op) Parse(p *asm.Parser, s *ir.State) {
	p.Expect("(")
	s.Group(p.Resolve(p.Operand(), ir.Index))
	p.Expect(")", "[")
	s.Prop(0, ir.Integer(ir.I64, p.Int()))
	if p.Expect("]"); p.Accept("args") {
		p.Expect("(")
		s.Group(p.ResolveAll(p.Operands(), p.OptionalColonTypes())...)
		p.Expect(")")
	} else {
		s.Group()
	}
	s.Returns(p.OptionalArrowTypes()...)
	p.BodyOf(s)
	p.AttrDict(s)
}

// Print implements asm.OpPrinter.
func (op WarpExecuteOnLane0Op) Print(p *asm.Printer) {
	if p.Put("(", op.Laneid(), ")[", op.WarpSize(), "]"); len(op.Args()) > 0 {
		p.Put(" args(", op.Args(), " : ", ir.TypesOf(op.Args()), ")")
	}
	p.ArrowTypesOf(op.Results())
	if p.Write(" "); len(op.Results()) > 0 {
		p.Region(op.WarpRegion(), 0)
	} else {
		p.Region(op.WarpRegion(), asm.NoTerminator)
	}
	p.AttrDict(op.Op, "warp_size")
}

// VerifyRegions implements ir.RegionVerifier.
func (op WarpExecuteOnLane0Op) VerifyRegions() error {
	args, yielded := op.WarpRegion().Args(), op.WarpRegion().Entry().Last().Operands()
	if len(args) != len(op.Args()) {
		return op.Errorf("expected same number op arguments and block arguments.")
	}
	if len(yielded) != len(op.Results()) {
		return op.Errorf("expected same number of yield operands and return values.")
	}
	for _, pair := range [...][2][]*ir.Value{{args, op.Args()}, {yielded, op.Results()}} {
		for i, whole := range pair[0] {
			if err := op.verifyShare(whole.Type(), pair[1][i].Type()); err != nil {
				return err
			}
		}
	}
	return nil
}

// verifyShare checks that part is whole, or what one lane holds of it.
func (op WarpExecuteOnLane0Op) verifyShare(whole, part ir.Type) error {
	if whole == part {
		return nil
	}
	if !ir.Isa[*ir.VectorType](whole) || !ir.Isa[*ir.VectorType](part) {
		return op.Errorf("expected vector type for distributed operands.")
	}
	if len(ir.ShapeOf(whole)) != len(ir.ShapeOf(part)) || ir.ElemOf(whole) != ir.ElemOf(part) {
		return op.Errorf("expected distributed vectors to have same rank and element type.")
	}
	lanes := int64(1)
	for i, size := range ir.ShapeOf(whole) {
		share := ir.ShapeOf(part)[i]
		if size%share != 0 {
			return op.Errorf("expected expanded vector dimension #%d (%d) to be a multiple of the distributed vector dimension (%d)", i, size, share)
		}
		lanes *= size / share
	}
	if lanes != op.WarpSize() {
		return op.Errorf("incompatible distribution dimensions from %v to %v with warp size = %d", whole, part, op.WarpSize())
	}
	return nil
}
