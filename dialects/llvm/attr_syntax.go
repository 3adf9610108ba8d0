package llvm

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/dialects/record"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// ParseAttr implements asm.AttrParser.
func (Dialect) ParseAttr(p *asm.Parser, mnemonic string) ir.Attr {
	return record.Parse(p, mnemonic, records)
}

// isRecord reports whether a is one of the records whose mnemonics are listed between spaces.
func isRecord(a ir.Attr, mnemonics string) bool {
	r, ok := a.(*record.Attr)
	return ok && strings.HasPrefix(r.Def.Name, "llvm.") && strings.Contains(mnemonics, " "+r.Def.Name[len("llvm."):]+" ")
}

const (
	diTypes       = " di_null_type di_basic_type di_composite_type di_derived_type di_string_type di_subroutine_type "
	diLocalScopes = " di_subprogram di_lexical_block di_lexical_block_file "
	diScopes      = diTypes + diLocalScopes + "di_common_block di_compile_unit di_file di_module di_namespace "
	diVariables   = " di_global_variable di_local_variable "
	diNodes       = diScopes + diVariables + "di_annotation di_generic_subrange di_imported_entity di_label di_subrange "
)

// IsLocalScope reports whether a describes a function or a scope within one.
func IsLocalScope(a ir.Attr) bool { return isRecord(a, diLocalScopes) }

// The kinds of field.
var (
	followup      = record.Def{Name: "llvm.loop_annotation"}
	distinct      = ir.AttrKind[*ir.DistinctAttr]{Summary: "a distinct attribute"}
	fusedLocation = ir.AttrKind[*ir.FusedLocation]{Summary: "a fused location"}
	anyFloatAttr  = ir.AttrKind[*ir.FloatAttr]{Summary: "a float"}
	diType        = ir.AttrKind[ir.Attr]{Summary: "a debug type", Is: func(a ir.Attr) bool { return isRecord(a, diTypes) }}
	diScope       = ir.AttrKind[ir.Attr]{Summary: "a debug scope", Is: func(a ir.Attr) bool { return isRecord(a, diScopes) }}
	diVariable    = ir.AttrKind[ir.Attr]{Summary: "a debug variable", Is: func(a ir.Attr) bool { return isRecord(a, diVariables) }}
	diNode        = ir.AttrKind[ir.Attr]{Summary: "a debug node", Is: func(a ir.Attr) bool { return isRecord(a, diNodes) }}
	tbaaNode      = ir.AttrKind[ir.Attr]{Summary: "a TBAA node", Is: func(a ir.Attr) bool { return isRecord(a, " tbaa_root tbaa_type_desc ") }}
	scopeID       = ir.AttrKind[ir.Attr]{
		Summary: "a string or a distinct attribute",
		Is:      func(a ir.Attr) bool { return ir.Isa[*ir.StringAttr](a) || ir.Isa[*ir.DistinctAttr](a) },
	}

	dwarfTag        = record.Keywords{Prefix: "DW_TAG_", Names: dwarfTags}
	dwarfEncoding   = record.Keywords{Prefix: "DW_ATE_", Names: dwarfEncodings}
	dwarfLanguage   = record.Keywords{Prefix: "DW_LANG_", Names: dwarfLanguages}
	dwarfConvention = record.Keywords{Prefix: "DW_CC_", Names: dwarfConventions}
	dwarfOperation  = record.Keywords{Prefix: "DW_OP_", Names: dwarfOperations}
)

// parseOperation reads DW_OP_name(arguments). An argument is a number, or the name of an encoding.
func parseOperation(p *asm.Parser) []ir.Attr {
	opcode := dwarfOperation.Parse(p)
	var args []ir.Attr
	p.OptionalList("()", func() {
		if len(args) > 0 && opcode.Value == "DW_OP_LLVM_convert" && p.PeekKeyword() != "" {
			args = append(args, dwarfEncoding.Parse(p))
		} else {
			args = append(args, ir.IntegerOf(ir.I64, p.Scalar(ir.I64)))
		}
	})
	return []ir.Attr{opcode, ir.Array(args...)}
}

func printOperation(p *ir.Printer, values []ir.Attr) {
	if p.Write(ir.StringProp.Get(values[0])); values[1] == nil {
		return
	}
	p.Write("(")
	for i, arg := range values[1].(*ir.ArrayAttr).Items() {
		p.Comma(i)
		p.Write(OperationArgument(arg))
	}
	p.Write(")")
}

// OperationArgument returns the text of an argument of a DIExpressionElem.
func OperationArgument(arg ir.Attr) string {
	if name, ok := arg.(*ir.StringAttr); ok {
		return name.Value
	}
	return strconv.FormatUint(record.Uint.Get(arg), 10)
}

// parseRange reads <i32, lower, upper>.
func parseRange(p *asm.Parser) []ir.Attr {
	p.Expect("<")
	t := ir.Int(asm.TypeAs[*ir.IntegerType](p).Width())
	bound := func() ir.Attr {
		p.Expect(",")
		return ir.IntegerOf(t, p.Scalar(ir.Int(max(128, t.Width()+1))).Trunc(t.Width()))
	}
	values := []ir.Attr{bound(), bound()}
	p.Expect(">")
	return values
}

func printRange(p *ir.Printer, values []ir.Attr) {
	p.Write("<")
	p.Type(values[0].(*ir.IntegerAttr).Type())
	for _, bound := range values {
		p.Buf = ir.BitsOf(bound).AppendDecimal(append(p.Buf, ", "...), true)
	}
	p.Write(">")
}

func verifyFeatures(a *record.Attr) error {
	for _, item := range a.List("features") {
		switch feature := ir.StringProp.Get(item); {
		case feature == "":
			return errors.New("target features can not be null or empty")
		case feature[0] != '+' && feature[0] != '-':
			return errors.New("target features must start with '+' or '-'")
		case strings.Contains(feature, ","):
			return errors.New("target features can not contain ','")
		}
	}
	return nil
}

func verifyModuleFlag(a *record.Attr) error {
	switch key, value := a.Text("key"), a.Field("value"); {
	case key == "CG Profile":
		if !ir.IsArrayOf(value, CallGraphProfileEntry.Accepts) {
			return errors.New("'CG Profile' key expects an array of '#llvm.cgprofile_entry'")
		}
	case key == "ProfileSummary":
		if !ProfileSummary.Accepts(value) {
			return errors.New("'ProfileSummary' key expects a '#llvm.profile_summary' attribute")
		}
	case !ir.Isa[*ir.IntegerAttr](value) && !ir.Isa[*ir.StringAttr](value):
		return fmt.Errorf("only integer and string values are currently supported for unknown key '%q'", key)
	}
	return nil
}

// The kinds of property.
var (
	functionTypeProp = ir.AttrKind[*FunctionType]{Summary: "type attribute of LLVM function type"}
	accessGroups     = ir.AttrKind[*ir.ArrayAttr]{Summary: "access group array", Is: func(a ir.Attr) bool { return ir.IsArrayOf(a, AccessGroup.Accepts) }}
	aliasScopes      = ir.AttrKind[*ir.ArrayAttr]{Summary: "alias scope array", Is: func(a ir.Attr) bool { return ir.IsArrayOf(a, AliasScope.Accepts) }}
	tbaaTags         = ir.AttrKind[*ir.ArrayAttr]{Summary: "TBAA tag array", Is: func(a ir.Attr) bool { return ir.IsArrayOf(a, TBAATag.Accepts) }}
	stringList       = ir.AttrKind[*ir.ArrayAttr]{Summary: "string array attribute", Is: func(a ir.Attr) bool { return ir.IsArrayOf(a, ir.StringProp.Accepts) }}
	symbolList       = ir.AttrKind[*ir.ArrayAttr]{
		Summary: "flat symbol ref array attribute", Is: func(a ir.Attr) bool { return ir.IsArrayOf(a, ir.FlatSymbolRefProp.Accepts) },
	}
	i32List = ir.AttrKind[*ir.ArrayAttr]{
		Summary: "32-bit integer array attribute", Is: func(a ir.Attr) bool { return ir.IsArrayOf(a, ir.I32Prop.Accepts) },
	}
	variableExpressions = ir.AttrKind[*ir.ArrayAttr]{
		Summary: "an array of variable expressions", Is: func(a ir.Attr) bool { return ir.IsArrayOf(a, DIGlobalVariableExpression.Accepts) },
	}
	i8Prop  = ir.AttrKind[*ir.IntegerAttr]{Summary: "8-bit signless integer attribute", Is: func(a ir.Attr) bool { return ir.IsIntegerOf(a, ir.I8) }}
	f64Prop = ir.AttrKind[*ir.FloatAttr]{
		Summary: "64-bit float attribute", Spell: ir.Spelling{Type: ir.F64},
		Is: func(a ir.Attr) bool { return ir.Isa[*ir.FloatAttr](a) && a.(*ir.FloatAttr).Type() == ir.Type(ir.F64) },
	}
	addressSpaceProp = ir.AttrKind[int64]{
		Summary: "32-bit signless integer attribute whose value is non-negative", Decode: ir.DecodeInt,
		Is:     func(a ir.Attr) bool { return ir.IsIntegerOf(a, ir.I32) && ir.DecodeInt(a) >= 0 },
		Encode: func(v int64) ir.Attr { return ir.Integer(ir.I32, v) },
	}
)

// printAttrs writes an op's dictionary, less the named attributes and the fast-math flags if there are none.
func printAttrs(p *asm.Printer, op *ir.Op, omitted ...string) {
	if FastmathOf(op) == FastmathNone {
		omitted = append(slices.Clip(omitted), fastmathName)
	}
	p.AttrDict(op, omitted...)
}
