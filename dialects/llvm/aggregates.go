package llvm

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// NewExtractValue builds llvm.extractvalue.
func NewExtractValue(site ir.Site, container *ir.Value, position ...int64) ExtractValueOp {
	return newExtractValue(site, MemberType(container.Type(), position...), container, position)
}

// NewInsertValue builds llvm.insertvalue.
func NewInsertValue(site ir.Site, container, value *ir.Value, position ...int64) InsertValueOp {
	return newInsertValue(site, container, value, position)
}

// NewShuffleVector builds llvm.shufflevector.
func NewShuffleVector(site ir.Site, v1, v2 *ir.Value, mask []int64) ShuffleVectorOp {
	return newShuffleVector(site, VectorLike(v1.Type(), int64(len(mask))), v1, v2, mask)
}

// parseMember reads "%container[position] {attributes} : type", and returns the container and the member's type.
func parseMember(p *asm.Parser, s *ir.State) (*ir.Value, ir.Type) {
	container, position := p.Operand(), p.Ints()
	p.AttrDict(s.Prop(0, ir.I64Array.Make(position)))
	p.Expect(":")
	t := p.Type()
	member := MemberType(t, position...)
	if member == nil || !IsCompatible(t) {
		p.OpFailf(p.Pos(), "position out of bounds: expected an LLVM struct or array with a member at %v, got %v", position, t)
	}
	return p.Resolve(container, t), member
}

func printMember(p *asm.Printer, op *ir.Op) {
	p.Write(" ")
	p.Operand(op.Operand(0))
	if p.Ints(ir.I64Array.Get(op.Prop(0))); op.Attrs() != nil {
		p.AttrDict(op, "position")
	}
	p.Write(" : ")
	p.Type(op.Operand(0).Type())
	p.Write(" ")
}

func verifyMember(op *ir.Op, member *ir.Value) error {
	container, position := op.Operand(0).Type(), ir.I64Array.Get(op.Prop(0))
	if MemberType(container, position...) != member.Type() {
		return op.Errorf("type mismatch: %v has no member of type %v at %v", container, member.Type(), position)
	}
	return nil
}

// Parse implements asm.OpParser.
func (ExtractValueOp) Parse(p *asm.Parser, s *ir.State) {
	container, member := parseMember(p, s)
	s.Group(container).Returns(member)
}

// Print implements asm.OpPrinter.
func (op ExtractValueOp) Print(p *asm.Printer) { printMember(p, op.Op) }

// Verify implements ir.Verifier.
func (op ExtractValueOp) Verify() error { return verifyMember(op.Op, op.Res()) }

// Parse implements asm.OpParser.
func (InsertValueOp) Parse(p *asm.Parser, s *ir.State) {
	value := p.Operand()
	p.Expect(",")
	container, member := parseMember(p, s)
	s.Group(container).Group(p.Resolve(value, member)).Returns(container.Type())
}

// Print implements asm.OpPrinter.
func (op InsertValueOp) Print(p *asm.Printer) {
	p.Put(" ", op.Value(), ",")
	printMember(p, op.Op)
}

// Verify implements ir.Verifier.
func (op InsertValueOp) Verify() error { return verifyMember(op.Op, op.Value()) }

var shuffleType = asm.Directive{
	Parse: func(p *asm.Parser, args []*asm.Field) {
		length := len(ir.I32Array.Get(args[2].Attr))
		if length == 0 {
			p.Expected("a mask that is not empty")
		}
		args[1].Types = append(args[1].Types, VectorLike(args[0].Types[0], int64(length)))
	},
	Print: func(*asm.Printer, *ir.Op, []*asm.Field) {},
}

// Verify implements ir.Verifier.
func (op ShuffleVectorOp) Verify() error {
	if len(op.Mask()) == 0 || op.Type() != VectorLike(op.V1().Type(), int64(len(op.Mask()))) {
		return op.Errorf("expected a result with one element of the operands' type for each entry of the mask")
	}
	if IsScalable(op.V1().Type()) && slices.ContainsFunc(op.Mask(), func(i int64) bool { return i != 0 }) {
		return op.Errorf("expected a splat operation for scalable vectors")
	}
	return nil
}
