// Package llvm is the llvm dialect: LLVM IR's instructions, intrinsics, types and metadata, as ops and attributes.
//
// Block arguments take the place of phi nodes, and ops that of constants. Package targets/llvmir writes it as LLVM IR.
package llvm

import (
	"github.com/strata-compiler/strata/dialects/record"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

//go:generate go run github.com/strata-compiler/strata/tools/opgen

// Dialect is the llvm dialect.
type Dialect struct{}

// The discardable attributes of a module.
const (
	DataLayoutAttr   = "llvm.data_layout"
	TargetTripleAttr = "llvm.target_triple"
)

const fastmathName = "fastmathFlags"

// FastmathOf returns an op's fast-math flags, which are none if it can have none.
func FastmathOf(op *ir.Op) Fastmath {
	if i := op.Def().PropIndex(fastmathName); i >= 0 {
		return fastmathEnum.Get(op.Prop(i))
	}
	return FastmathNone
}

// SetFastmath sets the flags of an op that can have them, and does nothing to another.
func SetFastmath(op *ir.Op, flags Fastmath) {
	if i := op.Def().PropIndex(fastmathName); i >= 0 {
		op.SetProp(i, fastmathEnum.Make(flags))
	}
}

// An Intrinsic is the trait of an op, of any dialect, that stands for one call of an LLVM intrinsic. It is all that
// the translation to LLVM IR needs. The op's fast-math flags, argument attributes, alias metadata and "range" go along.
type Intrinsic struct {
	// Name lacks the suffixes of overloading. It defaults to llvm.x for llvm.intr.x, and to llvm.d.x for another d.x.
	Name string
	// Args names the operands and properties to pass, between spaces. It defaults to all operands.
	// An operand that is absent becomes poison of the result's type.
	Args string
	// Overloads names the operands, results and properties whose types the name ends in. "res.1" is a struct's field.
	Overloads string
	// Aligned names the argument that takes the op's "alignment", or else that of the first overload's elements.
	Aligned string
}

// Verify implements ir.Trait.
func (Intrinsic) Verify(*ir.Op) error { return nil }

// Directive implements asm.DirectiveProvider.
func (Dialect) Directive(name string) *asm.Directive {
	switch name {
	case "IntPredicate":
		return quotedEnum(icmpPredicateEnum.Def())
	case "FloatPredicate":
		return quotedEnum(fcmpPredicateEnum.Def())
	case "ShuffleType":
		return &shuffleType
	}
	return nil
}

func quotedEnum(enum *ir.EnumDef) *asm.Directive {
	return &asm.Directive{
		Parse: func(p *asm.Parser, args []*asm.Field) {
			start, keyword := p.Pos(), p.StringLit()
			value, known := enum.Lookup(keyword)
			if !known {
				p.OpFailf(start, "'%s' is an incorrect value of the 'predicate' attribute", keyword)
			}
			args[0].Attr = enum.Attr(value)
		},
		Print: func(p *asm.Printer, _ *ir.Op, args []*asm.Field) {
			p.Buf = append(enum.Append(append(p.Buf, '"'), enum.ValueOf(args[0].Attr)), '"')
		},
	}
}

// MaterializeConstant implements ir.ConstantMaterializer.
func (Dialect) MaterializeConstant(b *ir.Builder, value ir.Attr, t ir.Type) *ir.Op {
	switch value := value.(type) {
	case *ir.SymbolRefAttr:
		if IsPointer(t) && len(value.Nested()) == 0 {
			return NewAddressOf(b, t, value.Root).Op
		}
	case *record.Attr:
		switch value.Def {
		case &Undef:
			return NewUndef(b, t).Op
		case &Poison:
			return NewPoison(b, t).Op
		case &Zero:
			return NewZero(b, t).Op
		}
	case *ir.IntegerAttr, *ir.FloatAttr, ir.ElementsAttr:
		if value.(ir.TypedAttr).Type() == t && IsCompatible(t) {
			return NewConstant(b, t, value).Op
		}
	}
	return nil
}

// VerifyAttr implements ir.AttrVerifier.
func (Dialect) VerifyAttr(op *ir.Op, attr ir.NamedAttr) error {
	if attr.Name != DataLayoutAttr {
		return nil
	}
	text, ok := attr.Value.(*ir.StringAttr)
	if !ok {
		return op.Errorf("expected '%s' to be a string attribute", DataLayoutAttr)
	}
	if _, err := ParseDataLayout(text.Value); err != nil {
		return op.Errorf("invalid data layout descriptor: %s", err)
	}
	return nil
}

// NewInt builds an integer constant.
func NewInt(site ir.Site, t ir.Type, value int64) ConstantOp {
	return NewConstant(site, t, ir.Uniform(t, ir.Integer(ir.ElemOf(t), value)))
}

// acceptKeyword reads one of an enum's keywords, if it is next, and otherwise returns the fallback.
func acceptKeyword[T ~uint64](p *asm.Parser, enum *ir.Enum[T], fallback T) ir.Attr {
	if keyword := p.PeekKeyword(); keyword != "" {
		if value, known := enum.Def().Lookup(keyword); known {
			p.Keyword()
			return enum.Make(T(value))
		}
	}
	return enum.Make(fallback)
}

// printKeywords writes each that is not empty, after a space.
func printKeywords(p *asm.Printer, keywords ...string) {
	for _, keyword := range keywords {
		if keyword != "" {
			p.Write(" ")
			p.Write(keyword)
		}
	}
}

// keywordIf returns the keyword, or "".
func keywordIf(present bool, keyword string) string {
	if present {
		return keyword
	}
	return ""
}

// wrappingOp is an op with overflow flags.
type wrappingOp struct{ *ir.Op }

// Upgrade implements asm.OpUpgrader. Flags that are written as #llvm.overflow are, as in MLIR, kept but mean nothing.
func (wrappingOp) Upgrade(s *ir.State) {
	if overflowAttrEnum.Accepts(s.Props[0]) {
		s.Attrs, s.Props[0] = s.Attrs.With("overflowFlags", s.Props[0]), nil
	}
}
