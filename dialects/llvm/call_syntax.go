package llvm

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

const (
	bundleSizesName = "op_bundle_sizes"
	bundleTagsName  = "op_bundle_tags"
	varCalleeName   = "var_callee_type"
)

// spelledInCalls are the properties that the syntax of calls shows outside the dictionary.
var spelledInCalls = []string{
	"callee", "intrin", "CConv", "TailCallKind", varCalleeName, bundleSizesName, bundleTagsName, ir.ArgAttrsAttr, ir.ResAttrsAttr,
}

// A Bundle is a tagged list of values that a call carries besides its arguments.
type Bundle struct {
	Tag    string
	Values []*ir.Value
}

// BundlesOf returns the bundles of a valid call, invoke, call_intrinsic or assume.
func BundlesOf(op *ir.Op) (bundles []Bundle) {
	tags, _ := op.Attr(bundleTagsName).(*ir.ArrayAttr)
	for i, tag := range tags.Items() {
		operands := op.OperandGroup(len(op.Def().Operands) - 1)
		bundles = append(bundles, Bundle{ir.StringProp.Get(tag), segment(operands, ir.I32Array.Get(op.Attr(bundleSizesName)), i)})
	}
	return bundles
}

// parseBundles reads ["tag"(%a : type), ...], if that is next, and returns all the values.
func parseBundles(p *asm.Parser, s *ir.State) (values []*ir.Value) {
	var tags []ir.Attr
	var sizes []int64
	p.OptionalList("[]", func() {
		tags = append(tags, ir.String(p.StringLit()))
		p.Expect("(")
		operands := p.Operands()
		if sizes = append(sizes, int64(len(operands))); len(operands) > 0 {
			p.Expect(":")
			values = append(values, p.ResolveAll(operands, p.Types())...)
		}
		p.Expect(")")
	})
	if s.SetAttr(bundleSizesName, ir.I32Array.Make(sizes)); len(tags) > 0 {
		s.SetAttr(bundleTagsName, ir.Array(tags...))
	}
	return values
}

func printBundles(p *asm.Printer, op *ir.Op) {
	bundles := BundlesOf(op)
	if len(bundles) == 0 {
		return
	}
	p.Write(" [")
	for i, bundle := range bundles {
		p.Comma(i)
		p.Quoted(bundle.Tag)
		if p.Write("("); len(bundle.Values) > 0 {
			p.TypedOperands(bundle.Values)
		}
		p.Write(")")
	}
	p.Write("]")
}

// parseCallee reads "@name(%args)" or "%pointer(%args)", and returns the operands.
func parseCallee(p *asm.Parser, s *ir.State) (operands []asm.Operand, indirect bool) {
	if p.AtOperand() {
		return append([]asm.Operand{p.Operand()}, p.OperandsIn("()")...), true
	}
	s.SetAttr("callee", ir.SymbolRef(p.SymbolName()))
	return p.OperandsIn("()"), false
}

func printCallee(p *asm.Printer, op ir.Call) {
	if p.Write(" "); op.CallTarget() != nil {
		p.Attr(op.CallTarget())
	} else {
		p.Operand(op.Operation().Operand(0))
	}
	p.Put("(", op.CallArgs(), ")")
}

// parseCallTail reads from "vararg(type)" to the end of the signature. It sets the result, and returns the operands.
func parseCallTail(p *asm.Parser, s *ir.State, operands []asm.Operand, indirect bool) (args, bundled []*ir.Value) {
	if s.Kind != &CallIntrinsicKind && p.Accept("vararg") {
		p.Expect("(")
		s.SetAttr(varCalleeName, p.Type())
		p.Expect(")")
	}
	bundled = parseBundles(p, s)
	p.AttrDict(s)
	p.Expect(":")
	start := p.Pos()
	types, results := make([]ir.Type, 0, 8), make([]ir.Type, 0, 1)
	if indirect {
		if types = append(types, p.Type()); !p.Accept(",") {
			p.OpFailf(start, "expected indirect call to have 2 trailing types")
		}
	}
	types = appendTypesWithAttrs(types, p, s, ir.ArgAttrsAttr)
	if p.Expect("->"); p.Peek() != '(' {
		results = append(results, p.Type())
	} else {
		results = appendTypesWithAttrs(results, p, s, ir.ResAttrsAttr)
	}
	if len(results) > 1 || slices.Contains(results, ir.Type(Void)) {
		p.OpFailf(start, "expected function with 0 or 1 result, which is not void")
	}
	s.Returns(results...)
	return p.ResolveAll(operands, types), bundled
}

// appendTypesWithAttrs reads "(type {attributes}, ...)", and puts any attributes in the named property.
func appendTypesWithAttrs(types []ir.Type, p *asm.Parser, s *ir.State, property string) []ir.Type {
	dicts := make([]*ir.DictAttr, 0, 8)
	p.List("()", func() {
		if types, dicts = append(types, p.Type()), append(dicts, nil); p.Peek() == '{' {
			dicts[len(dicts)-1] = p.Dict()
		}
	})
	if attrs := ir.AttrsList(dicts); attrs != nil {
		s.SetAttr(property, attrs)
	}
	return types
}

func printCallTail(p *asm.Printer, op *ir.Op, args []*ir.Value) {
	if t := op.Attr(varCalleeName); t != nil {
		p.Put(" vararg(", t, ")")
	}
	printBundles(p, op)
	printAttrs(p, op, spelledInCalls...)
	if p.Write(" : "); len(args) < len(op.OperandGroup(0)) {
		p.Put(op.Operand(0).Type(), ", ")
	}
	typesWithAttrs := func(values []*ir.Value, list string) {
		p.Write("(")
		for i, v := range values {
			p.Comma(i)
			if p.Type(v.Type()); len(ir.AttrsAt(op, list, i).Entries()) > 0 {
				p.Write(" ")
				p.Entries(ir.AttrsAt(op, list, i).Entries())
			}
		}
		p.Write(")")
	}
	typesWithAttrs(args, ir.ArgAttrsAttr)
	if p.Write(" -> "); len(op.Results()) == 1 && len(ir.AttrsAt(op, ir.ResAttrsAttr, 0).Entries()) == 0 {
		p.Type(op.Type())
	} else {
		typesWithAttrs(op.Results(), ir.ResAttrsAttr)
	}
}

// Parse implements asm.OpParser.
func (CallOp) Parse(p *asm.Parser, s *ir.State) {
	s.SetAttr("CConv", acceptKeyword(p, &cconvEnum, CConvC)).SetAttr("TailCallKind", acceptKeyword(p, &tailCallEnum, TailCallNone))
	operands, indirect := parseCallee(p, s)
	args, bundled := parseCallTail(p, s, operands, indirect)
	s.Group(args...).Group(bundled...)
}

// Print implements asm.OpPrinter.
func (op CallOp) Print(p *asm.Printer) {
	printKeywords(p, keywordIf(op.CConv() != CConvC, op.CConv().String()), keywordIf(op.TailCallKind() != TailCallNone, op.TailCallKind().String()))
	printCallee(p, op)
	printCallTail(p, op.Op, op.CallArgs())
}

// Parse implements asm.OpParser.
func (InvokeOp) Parse(p *asm.Parser, s *ir.State) {
	s.SetAttr("CConv", acceptKeyword(p, &cconvEnum, CConvC))
	operands, indirect := parseCallee(p, s)
	p.Expect("to")
	normal := parseEdge(p, s)
	p.Expect("unwind")
	unwind := parseEdge(p, s)
	args, bundled := parseCallTail(p, s, operands, indirect)
	s.Group(args...).Group(normal...).Group(unwind...).Group(bundled...)
}

// Print implements asm.OpPrinter.
func (op InvokeOp) Print(p *asm.Printer) {
	printKeywords(p, keywordIf(op.CConv() != CConvC, op.CConv().String()))
	printCallee(p, op)
	p.Write(" to ")
	p.SuccessorAndOperands(op.NormalDest(), op.NormalDestOperands())
	p.Write(" unwind ")
	p.SuccessorAndOperands(op.UnwindDest(), op.UnwindDestOperands())
	printCallTail(p, op.Op, op.CallArgs())
}

// Parse implements asm.OpParser.
func (CallIntrinsicOp) Parse(p *asm.Parser, s *ir.State) {
	s.SetAttr("intrin", ir.String(p.StringLit()))
	args, bundled := parseCallTail(p, s, p.OperandsIn("()"), false)
	s.Group(args...).Group(bundled...)
}

// Print implements asm.OpPrinter.
func (op CallIntrinsicOp) Print(p *asm.Printer) {
	p.Put(" ", op.Attr("intrin"), "(", op.Args(), ")")
	printCallTail(p, op.Op, op.Args())
}

// Parse implements asm.OpParser.
func (AssumeOp) Parse(p *asm.Parser, s *ir.State) {
	condition, bundled := p.Operand(), parseBundles(p, s)
	p.AttrDict(s.Group(p.Resolve(condition, p.ColonType())).Group(bundled...))
}

// Print implements asm.OpPrinter.
func (op AssumeOp) Print(p *asm.Printer) {
	p.Put(" ", op.Cond())
	printBundles(p, op.Op)
	p.Put(" : ", op.Cond().Type())
	p.AttrDict(op.Op, bundleSizesName, bundleTagsName)
}
