package llvm

import (
	"strings"

	"github.com/strata-compiler/strata/ir"
)

// A ParameterAttr is an attribute of a function's argument or result, such as llvm.noalias.
type ParameterAttr struct {
	// Name follows "llvm." in the dialect, and Keyword is LLVM's own.
	Name, Keyword string
	value         ir.AttrConstraint
	on            func(ir.Type) bool // Nil allows any type.
	onResults     bool
}

var parameterAttrs = [...]ParameterAttr{
	{"align", "align", &ir.AnyInteger, IsPointer, true},
	{"alignstack", "alignstack", &ir.AnyInteger, nil, false},
	{"allocalign", "allocalign", &ir.UnitProp, ir.IsInt, false},
	{"allocptr", "allocptr", &ir.UnitProp, IsPointer, false},
	{"byref", "byref", &ir.AnyType, IsPointer, false},
	{"byval", "byval", &ir.AnyType, IsPointer, false},
	{"dead_on_return", "dead_on_return", &ir.UnitProp, IsPointer, false},
	{"dead_on_unwind", "dead_on_unwind", &ir.UnitProp, IsPointer, false},
	{"dereferenceable", "dereferenceable", &ir.AnyInteger, IsPointer, true},
	{"dereferenceable_or_null", "dereferenceable_or_null", &ir.AnyInteger, IsPointer, true},
	{"elementtype", "elementtype", &ir.AnyType, IsPointer, true},
	{"immarg", "immarg", &ir.UnitProp, nil, true},
	{"inalloca", "inalloca", &ir.AnyType, IsPointer, false},
	{"inreg", "inreg", &ir.UnitProp, nil, true},
	{"nest", "nest", &ir.UnitProp, IsPointer, false},
	{"noalias", "noalias", &ir.UnitProp, IsPointer, true},
	{"nocapture", "captures(none)", &ir.UnitProp, IsPointer, false},
	{"nofree", "nofree", &ir.UnitProp, IsPointer, false},
	{"nonnull", "nonnull", &ir.UnitProp, IsPointer, true},
	{"noundef", "noundef", &ir.UnitProp, nil, true},
	{"preallocated", "preallocated", &ir.AnyType, IsPointer, false},
	{"range", "range", &ConstantRange, nil, true},
	{"readnone", "readnone", &ir.UnitProp, IsPointer, false},
	{"readonly", "readonly", &ir.UnitProp, IsPointer, false},
	{"returned", "returned", &ir.UnitProp, nil, false},
	{"signext", "signext", &ir.UnitProp, ir.IsInt, true},
	{"sret", "sret", &ir.AnyType, IsPointer, false},
	{"writeonly", "writeonly", &ir.UnitProp, IsPointer, false},
	{"zeroext", "zeroext", &ir.UnitProp, ir.IsInt, true},
}

// ParameterAttrNamed returns the parameter attribute with a full name, or nil.
func ParameterAttrNamed(name string) *ParameterAttr {
	name, ours := strings.CutPrefix(name, "llvm.")
	for i := 0; ours && i < len(parameterAttrs); i++ {
		if parameterAttrs[i].Name == name {
			return &parameterAttrs[i]
		}
	}
	return nil
}

// Accepts reports whether the attribute may have a value.
func (a *ParameterAttr) Accepts(value ir.Attr) bool { return a.value.Accepts(value) }

func (op FuncOp) verifyParameterAttrs() error {
	for i := 0; op.HasArgAttrs() && i < len(op.Signature().Inputs()); i++ {
		if err := verifyParameter(op.Op, op.Signature().Inputs()[i], ir.AttrsAt(op.Op, ir.ArgAttrsAttr, i), false); err != nil {
			return err
		}
	}
	return verifyParameter(op.Op, op.FunctionType().Result(), ir.AttrsAt(op.Op, ir.ResAttrsAttr, 0), true)
}

func verifyParameter(op *ir.Op, t ir.Type, attrs *ir.DictAttr, isResult bool) error {
	for _, entry := range attrs.Entries() {
		switch attr := ParameterAttrNamed(entry.Name); {
		case attr == nil:
		case isResult && !attr.onResults:
			return ir.Errorf(op.Loc(), "%q is not a valid result attribute", entry.Name)
		case !attr.Accepts(entry.Value):
			return ir.Errorf(op.Loc(), "%q should be a %s", entry.Name, attr.value.Describe())
		case attr.on != nil && IsCompatible(t) && !attr.on(t):
			return ir.Errorf(op.Loc(), "%q attribute cannot be attached to %v", entry.Name, t)
		}
	}
	return nil
}
