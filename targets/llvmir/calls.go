package llvmir

import (
	"strings"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

// A declaration is an intrinsic or another function that the module does not declare itself.
type declaration struct {
	name, text string
	user       *unit // The last unit that has it in its list.
}

// A call is what every kind of call instruction needs.
type call struct {
	result ir.Type
	args   []Value
	// op, if set, supplies attributes and metadata. attrsOf gives each argument's, if they are not its arg_attrs.
	op      *ir.Op
	attrsOf func(arg int) *ir.DictAttr
}

func resultType(op *ir.Op) ir.Type {
	if len(op.Results()) == 0 {
		return llvm.Void
	}
	return op.Type()
}

func (w *Writer) defineResult(op *ir.Op, v Value) {
	if len(op.Results()) > 0 {
		if v.Type == nil {
			v = Poison(op.Type())
		}
		w.Define(op.Out(), v)
	}
}

// Call calls an intrinsic or a library's function, and declares it. The result type is nil or void if there is none.
func (w *Writer) Call(name string, result ir.Type, args ...Value) Value {
	return w.CallFor(nil, name, result, args...)
}

// CallFor is Call, with the op's fast-math flags, attributes, "range", bundles and alias metadata.
func (w *Writer) CallFor(op *ir.Op, name string, result ir.Type, args ...Value) Value {
	return w.declaredCall(name, call{result: result, args: args, op: op})
}

func (w *Writer) declaredCall(name string, c call) Value {
	if c.result == nil {
		c.result = llvm.Void
	}
	start := len(w.buf)
	w.write("declare ")
	w.typ(c.result)
	w.name(" @", name)
	w.write("(")
	if variadic, ok := w.variadicType(c.op).(*llvm.FunctionType); ok {
		w.typeList(variadic.Params())
		w.closeParams(variadic)
	} else {
		for i, arg := range c.args {
			w.writeIf(i > 0, ", ")
			w.typ(arg.Type)
		}
		w.write(")")
	}
	w.write("\n")
	d := w.declarations[string(w.buf[start:])]
	if d == nil {
		if d = (&declaration{name: name, text: string(w.buf[start:])}); w.declarations == nil {
			w.declarations = map[string]*declaration{}
		}
		w.declarations[d.text] = d
	}
	if w.buf = w.buf[:start]; d.user != w.unit {
		d.user, w.declared = w.unit, append(w.declared, d)
	}
	return w.call(&c, func() { w.name("@", name) })
}

func (w *Writer) functionCall(op *ir.Op) {
	site := ir.ViewOf(op).(ir.Call)
	w.arguments = w.appendValues(w.arguments[:0], site.CallArgs())
	w.defineResult(op, w.call(&call{result: resultType(op), args: w.arguments, op: op}, func() {
		if target := site.CallTarget(); target != nil {
			w.symbol(target.Root)
			w.name("@", target.Root)
		} else {
			w.bare(w.Value(op.Operand(0)))
		}
	}))
}

// InlineAsm runs assembly text. The result type is nil or void if there is none.
func (w *Writer) InlineAsm(result ir.Type, text, constraints string, sideEffects bool, args ...Value) Value {
	if result == nil {
		result = llvm.Void
	}
	return w.call(&call{result: result, args: args}, func() {
		w.write("asm ")
		w.writeIf(sideEffects, "sideeffect ")
		w.put(Quote(text), ", ", Quote(constraints))
	})
}

func (w *Writer) inlineAsm(op llvm.InlineAsmOp) {
	attrs := op.OperandAttrs().Items()
	c := call{result: resultType(op.Op), args: w.Values(op.Operands()), op: op.Op, attrsOf: func(arg int) *ir.DictAttr {
		if arg < len(attrs) {
			if dict, _ := attrs[arg].(*ir.DictAttr); dict.Get("elementtype") != nil {
				return ir.Dict(ir.Named("llvm.elementtype", dict.Get("elementtype")))
			}
		}
		return nil
	}}
	w.defineResult(op.Op, w.call(&c, func() {
		w.write("asm ")
		w.writeIf(op.HasSideEffects(), "sideeffect ")
		w.writeIf(op.IsAlignStack(), "alignstack ")
		w.writeIf(op.AsmDialect() == llvm.AsmDialectIntel, "inteldialect ")
		w.put(Quote(op.AsmString()), ", ", Quote(op.Constraints()))
	}))
}

func (w *Writer) call(c *call, callee func()) Value {
	result := w.begin(c.result)
	if c.op == nil {
		w.put("call ", c.result, " ")
		callee()
		w.put("(", c.args, ")")
		w.end()
		return result
	}
	op := c.op
	w.callPrefix(op, c.result)
	callee()
	w.write("(")
	listed, _ := op.Attr(ir.ArgAttrsAttr).(*ir.ArrayAttr)
	for i, arg := range c.args {
		w.writeIf(i > 0, ", ")
		if w.typ(arg.Type); c.attrsOf != nil {
			w.parameterAttrs(c.attrsOf(i))
		} else if listed != nil {
			w.parameterAttrs(ir.AttrsAt(op, ir.ArgAttrsAttr, i))
		}
		w.write(" ")
		w.bare(arg)
	}
	if w.write(")"); op.Kind() == &llvm.CallKind {
		caller, _ := ir.Enclosing[llvm.FuncOp](op)
		if (llvm.CallOp{Op: op}).TailCallKind() == llvm.TailCallMusttail && caller.FunctionType().IsVariadic() {
			w.buf = w.buf[:len(w.buf)-1]
			w.writeIf(len(c.args) > 0, ", ")
			w.write("...)")
		}
		w.words(w.functionAttrs(op)...)
	}
	w.writeIf(op.Attr("fpExceptionBehavior") != nil, " strictfp")
	if w.bundles(op); op.Kind() == &llvm.InvokeKind {
		w.put(" to ", op.Successors()[0], " unwind ", op.Successors()[1])
		w.branchMetadata(op)
	}
	w.endAccess(op, op.Attr("nontemporal") != nil, false)
	return result
}

// callPrefix writes what comes before the callee.
func (w *Writer) callPrefix(op *ir.Op, result ir.Type) {
	for _, prop := range op.Props() {
		if kind, ok := prop.(*ir.EnumAttr); ok && kind.Enum.Name == "llvm.tailcallkind" && kind.Value != 0 {
			w.put(plainText(kind), " ")
		}
	}
	if op.Kind() == &llvm.InvokeKind {
		w.write("invoke")
	} else {
		w.write("call")
	}
	if flags := fastmathText(op); flags != "" && takesFastmath(result) {
		w.write(flags)
	}
	if cc, ok := op.Attr("CConv").(*ir.EnumAttr); ok {
		w.convention(llvm.CConv(cc.Value))
	}
	w.parameterAttrs(ir.AttrsAt(op, ir.ResAttrsAttr, 0))
	if bounds := llvm.ConstantRange.Get(op.Attr("range")); bounds != nil {
		w.valueRange(bounds)
	}
	if (op.Kind() == &llvm.CallKind || op.Kind() == &llvm.InvokeKind) && op.Attr("callee") == nil {
		if space := op.Operand(0).Type().(*llvm.PointerType).AddressSpace(); space != w.layout.ProgramSpace {
			w.put(" addrspace(", space, ")")
		}
	}
	if variadic := w.variadicType(op); variadic != nil {
		result = variadic
	}
	w.write(" ")
	w.typ(result)
	w.write(" ")
}

// variadicType returns the type of a variadic callee, which the call must spell out, or nil.
func (w *Writer) variadicType(op *ir.Op) ir.Type {
	if op == nil {
		return nil
	}
	if named, ok := ir.ViewOf(op).(llvm.CallIntrinsicOp); ok {
		return variadicIntrinsic(named.Intrin(), resultType(op), ir.TypesOf(named.Args()))
	}
	if op.Kind() != &llvm.CallKind && op.Kind() != &llvm.InvokeKind {
		return nil
	}
	t, _ := op.Attr("var_callee_type").(ir.Type)
	if target := ir.ViewOf(op).(ir.Call).CallTarget(); t == nil && target != nil && op.Kind() == &llvm.InvokeKind {
		if callee, ok := ir.As[llvm.FuncOp](w.symbols[target.Root]); ok && callee.FunctionType().IsVariadic() {
			return callee.FunctionType()
		}
	}
	return t
}

// variadicIntrinsics gives the number of fixed parameters of each intrinsic that takes more.
var variadicIntrinsics = [...]struct {
	prefix string
	fixed  int
}{
	{"llvm.localescape", 0}, {"llvm.fake.use", 0}, {"llvm.icall.branch.funnel", 0}, {"llvm.experimental.deoptimize", 0},
	{"llvm.experimental.guard", 1}, {"llvm.experimental.stackmap", 2}, {"llvm.experimental.patchpoint", 4},
	{"llvm.experimental.gc.statepoint", 5}, {"llvm.coro.suspend.retcon", 0}, {"llvm.coro.end.results", 0},
	{"llvm.coro.end.async", 2}, {"llvm.coro.suspend.async", 3},
}

func variadicIntrinsic(name string, result ir.Type, args []ir.Type) ir.Type {
	for _, known := range variadicIntrinsics {
		if strings.HasPrefix(name, known.prefix) && len(args) >= known.fixed {
			return llvm.Function(result, args[:known.fixed], true)
		}
	}
	return nil
}

func (w *Writer) bundles(op *ir.Op) {
	separator := " [ "
	for _, bundle := range llvm.BundlesOf(op) {
		w.put(separator, Quote(bundle.Tag), "(", w.Values(bundle.Values), ")")
		separator = ", "
	}
	w.writeIf(separator == ", ", " ]")
}
