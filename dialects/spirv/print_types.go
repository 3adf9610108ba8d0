package spirv

import (
	"fmt"

	"github.com/strata-compiler/strata/ir"
)

// put writes strings as they are, and numbers, enums, types and attributes as their text.
func put(p *ir.Printer, parts ...any) {
	for _, part := range parts {
		switch part := part.(type) {
		case string:
			p.Write(part)
		case int64:
			p.Int(part)
		case ir.Type:
			p.Type(part)
		case ir.Attr:
			p.Attr(part)
		case fmt.Stringer:
			p.Write(part.String())
		}
	}
}

func printElemAndStride(p *ir.Printer, elem ir.Type, stride int64) {
	if p.Type(elem); stride != 0 {
		p.Write(", stride=")
		p.Int(stride)
	}
	p.Write(">")
}

// Print implements ir.Attr.
func (t *PointerType) Print(p *ir.Printer) {
	p.Write("<")
	p.Type(t.Pointee)
	p.Write(", ")
	p.Buf = append(StorageClassEnum.Def().Append(p.Buf, uint64(t.Class)), '>')
}

// Print implements ir.Attr.
func (t *ArrayType) Print(p *ir.Printer) {
	p.Write("<")
	p.Int(t.Len)
	p.Write(" x ")
	printElemAndStride(p, t.Elem, t.Stride)
}

// Print implements ir.Attr.
func (t *RuntimeArrayType) Print(p *ir.Printer) {
	p.Write("<")
	printElemAndStride(p, t.Elem, t.Stride)
}

// Print implements ir.Attr.
func (t *MatrixType) Print(p *ir.Printer) { put(p, "<", t.Columns, " x ", t.Column, ">") }

// Print implements ir.Attr.
func (t *ImageType) Print(p *ir.Printer) {
	put(p, "<", t.Elem, ", ", t.Dim, ", ", t.Depth, ", ", t.Arrayed, ", ", t.Sampling, ", ", t.SamplerUse, ", ", t.Format, ">")
}

// Print implements ir.Attr.
func (t *SampledImageType) Print(p *ir.Printer) { put(p, "<", t.Image, ">") }

// Print implements ir.Attr.
func (t *CooperativeMatrixType) Print(p *ir.Printer) {
	put(p, "<", t.shape[0], "x", t.shape[1], "x", t.elem, ", ", t.Scope, ", ", t.Use, ">")
}

// Print implements ir.Attr.
func (t *TensorARMType) Print(p *ir.Printer) {
	if p.Write("<"); !t.HasRank() {
		p.Write("*x")
	}
	p.Dims(t.Shape())
	put(p, t.elem, ">")
}

// Print implements ir.Attr.
func (t *StructType) Print(p *ir.Printer) {
	if p.Write("<"); t.name != "" {
		if p.Name(t.name); t.isReference {
			p.Write(">")
			return
		}
		p.Write(", ")
	}
	p.Write("(")
	for i, m := range t.members.Items() {
		p.Comma(i)
		p.Type(m.typ)
		if m.offset != NoOffset {
			p.Write(" [")
			p.Int(m.offset)
			printDecorations(p, ", ", m.decorations.Items())
			p.Write("]")
		} else if len(m.decorations.Items()) > 0 {
			printDecorations(p, " [", m.decorations.Items())
			p.Write("]")
		}
	}
	p.Write(")")
	printDecorations(p, ", ", t.Decorations())
	p.Write(">")
}

func printDecorations(p *ir.Printer, before string, list []Decorated) {
	for _, d := range list {
		p.Write(before)
		if p.Buf = DecorationEnum.Def().Append(p.Buf, uint64(d.Decoration)); d.Value != nil {
			p.Write("=")
			p.UntypedAttr(d.Value)
		}
		before = ", "
	}
}

// QualifiedName implements ir.DialectAttr.
func (*PointerType) QualifiedName() string { return "spirv.ptr" }

// QualifiedName implements ir.DialectAttr.
func (*ArrayType) QualifiedName() string { return "spirv.array" }

// QualifiedName implements ir.DialectAttr.
func (*RuntimeArrayType) QualifiedName() string { return "spirv.rtarray" }

// QualifiedName implements ir.DialectAttr.
func (*MatrixType) QualifiedName() string { return "spirv.matrix" }

// QualifiedName implements ir.DialectAttr.
func (*ImageType) QualifiedName() string { return "spirv.image" }

// QualifiedName implements ir.DialectAttr.
func (*SampledImageType) QualifiedName() string { return "spirv.sampled_image" }

// QualifiedName implements ir.DialectAttr.
func (*CooperativeMatrixType) QualifiedName() string { return "spirv.coopmatrix" }

// QualifiedName implements ir.DialectAttr.
func (*TensorARMType) QualifiedName() string { return "spirv.arm.tensor" }

// QualifiedName implements ir.DialectAttr.
func (*StructType) QualifiedName() string { return "spirv.struct" }
