package llvmir

import (
	"slices"
	"strings"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

// An intrinsicPlan is an op's llvm.Intrinsic trait, with its names looked up. Its name is empty if the op has none.
type intrinsicPlan struct {
	name      string
	args      []ir.Field
	overloads []overload
	aligned   ir.Field
}

// An overload is the type of a field, or of a member of that.
type overload struct {
	field    ir.Field
	position []int64
}

func planIntrinsic(kind *ir.OpKind) *intrinsicPlan {
	def, plan := kind.Def(), &intrinsicPlan{}
	for _, trait := range def.Traits {
		intrinsic, ok := trait.(llvm.Intrinsic)
		if !ok {
			continue
		}
		plan = &intrinsicPlan{name: intrinsic.Name, aligned: def.Field(intrinsic.Aligned)}
		if plan.name == "" {
			plan.name = "llvm." + strings.TrimPrefix(def.Name, "llvm.intr.")
		}
		for name := range strings.FieldsSeq(intrinsic.Args) {
			plan.args = append(plan.args, def.Field(name))
		}
		for i := 0; intrinsic.Args == "" && i < len(def.Operands); i++ {
			if def.Operands[i].Name != "op_bundle_operands" {
				plan.args = append(plan.args, ir.Field(i))
			}
		}
		for path := range strings.FieldsSeq(intrinsic.Overloads) {
			name, member, _ := strings.Cut(path, ".")
			part := overload{field: def.Field(name)}
			if member != "" {
				part.position = []int64{int64(member[0] - '0')}
			}
			plan.overloads = append(plan.overloads, part)
		}
	}
	return plan
}

func (w *Writer) plannedCall(op *ir.Op, plan *intrinsicPlan) {
	w.checkIntrinsic(op)
	def, name := op.Def(), plan.name
	for _, part := range plan.overloads {
		t := llvm.MemberType(w.fieldValues(w.arguments[:0], op, part.field)[0].Type, part.position...)
		if t == nil {
			w.Failf("'%s' must give a struct", op.Name())
		}
		name = Overloaded(name, t)
	}
	c := call{result: resultType(op), args: w.arguments[:0], op: op}
	if op.Kind() == &llvm.CoroEndKind { // LLVM 22 has dropped the result that the op still declares.
		c.result = llvm.Void
	}
	for _, field := range plan.args {
		c.args = w.fieldValues(c.args, op, field)
	}
	if w.arguments = c.args; plan.aligned != ir.NoField {
		c.attrsOf = func(arg int) *ir.DictAttr {
			if arg != slices.Index(plan.args, plan.aligned) {
				return nil
			}
			align := op.Attr("alignment")
			if align == nil { // A matrix has that of its elements.
				matrix := w.fieldValues(nil, op, plan.overloads[0].field)[0]
				align = ir.Integer(ir.I64, w.layout.Align(ir.ElemOf(matrix.Type)))
			}
			return ir.Dict(ir.Named("llvm.align", align))
		}
	} else if op.Attr(ir.ArgAttrsAttr) != nil && len(plan.args) == len(c.args) {
		c.attrsOf = func(arg int) *ir.DictAttr {
			if int(plan.args[arg]) >= len(def.Operands) {
				return nil
			}
			return ir.AttrsAt(op, ir.ArgAttrsAttr, int(plan.args[arg]))
		}
	}
	w.defineResult(op, w.declaredCall(name, c))
}

// checkIntrinsic enforces the rules of LLVM that the dialect leaves out, because its passes may break them for a while.
func (w *Writer) checkIntrinsic(op *ir.Op) {
	switch op.Kind() {
	case &llvm.VaStartKind:
		if function, ok := ir.Enclosing[llvm.FuncOp](op); ok && !function.FunctionType().IsVariadic() {
			w.Failf("'%s' needs a variadic function", op.Name())
		}
	case &llvm.LifetimeStartKind, &llvm.LifetimeEndKind:
		if pointer := w.Value(op.Operand(0)); !pointer.isSlot && !pointer.is(poisonConstant) {
			w.Failf("'%s' needs the result of an 'llvm.alloca'", op.Name())
		}
	}
}

// fieldValues appends the values of an op's operands or property. A result gives poison of its type.
func (w *Writer) fieldValues(to []Value, op *ir.Op, field ir.Field) []Value {
	def, i := op.Def(), int(field)
	switch {
	case i < len(def.Operands) && len(op.OperandGroup(i)) > 0:
		return w.appendValues(to, op.OperandGroup(i))
	case i < def.NumValueFields():
		return append(to, Poison(resultType(op)))
	}
	i -= def.NumValueFields()
	return append(to, w.immediate(def.Props[i].Name, ir.PropOrDefault(op, i)))
}

func (w *Writer) immediate(name string, a ir.Attr) Value {
	switch name {
	case "roundingmode":
		return MetadataString("round." + llvm.Rounding(ir.DecodeInt(a)).String())
	case "fpExceptionBehavior":
		return MetadataString("fpexcept." + llvm.Exceptions(ir.DecodeInt(a)).String())
	}
	switch a := a.(type) {
	case nil, *ir.UnitAttr:
		return Bool(a != nil)
	case *ir.EnumAttr:
		return Int(ir.I32, int64(a.Value))
	case ir.TypedAttr:
		if a.Type() == ir.Type(ir.Index) {
			return w.Constant(a, ir.I64)
		}
		return w.Constant(a, a.Type())
	}
	return spelled(llvm.Metadata, w.captured(func() { w.link(ir.Array(a), (*linker).node) }))
}
