package spirv

import (
	"cmp"
	"slices"
	"strings"

	"github.com/strata-compiler/strata/ir"
)

// An Opcode numbers an instruction within its set.
type Opcode uint16

// An InstructionSet is the core of SPIR-V, or an extended set that OpExtInst reaches.
type InstructionSet uint8

// GL is GLSL.std.450, and CL is OpenCL.std.
const (
	Core InstructionSet = iota
	GL
	CL
)

// An Instruction is an entry of Khronos' grammar.
type Instruction struct {
	Name string
	// Layout has a letter for each operand that follows the result. An op that mirrors the instruction declares its
	// operands and properties in the same order:
	//
	//	i  the ids of a group of operands      l  a property, as literal words
	//	c  a property, as a constant's id      t  a property, as a type's id
	//	m  a memory access and its alignment   s  a string
	Layout string
	Opcode Opcode
	Set    InstructionSet

	requirement uint16
}

func (set InstructionSet) instructions() []Instruction {
	return [...][]Instruction{Core: coreInstructions[:], GL: glInstructions[:], CL: clInstructions[:]}[set]
}

// Instruction returns the instruction that has an opcode, or nil.
func (set InstructionSet) Instruction(opcode Opcode) *Instruction {
	all := set.instructions()
	if i := slices.IndexFunc(all, func(in Instruction) bool { return in.Opcode == opcode }); i >= 0 {
		return &all[i]
	}
	return nil
}

// instructionName splits the name of an op: spirv.KHR.GroupFMul is the core's GroupFMul with the suffix KHR.
func instructionName(kind *ir.OpKind) (set InstructionSet, stem, vendor string) {
	switch prefix, rest, dotted := strings.Cut(strings.TrimPrefix(kind.Name(), "spirv."), "."); {
	case !dotted:
		return Core, prefix, ""
	case prefix == "GL":
		return GL, rest, ""
	case prefix == "CL":
		return CL, rest, ""
	default:
		return Core, rest, prefix
	}
}

func (in *Instruction) isNamed(set InstructionSet, stem, vendor string) bool {
	return in.Set == set && len(in.Name) == len(stem)+len(vendor) && strings.HasPrefix(in.Name, stem) && strings.HasSuffix(in.Name, vendor)
}

// Kind returns the op that has the instruction's name, or nil.
func (in *Instruction) Kind() *ir.OpKind {
	for _, kind := range (Dialect{}).Ops() {
		if in.isNamed(instructionName(kind)) {
			return kind
		}
	}
	return nil
}

// InstructionOf returns the instruction that has an op's name, or nil.
func InstructionOf(kind *ir.OpKind) *Instruction {
	type found struct{ *Instruction }
	return ir.Memo(kind, func(kind *ir.OpKind) *found {
		set, stem, vendor := instructionName(kind)
		all := set.instructions()
		for i := range all {
			if all[i].isNamed(set, stem, vendor) && kind.Dialect == (Dialect{}) {
				return &found{&all[i]}
			}
		}
		return &found{}
	}).Instruction
}

func caseIndex(enum *ir.EnumDef, value uint64) int {
	return slices.IndexFunc(enum.Cases, func(c ir.EnumCase) bool { return c.Value == value })
}

// Layout returns a letter for each of the decoration's parameters, as in [Instruction].
func (d Decoration) Layout() string {
	return decorationLayouts[caseIndex(DecorationEnum.Def(), uint64(d))]
}

// AttrName returns the name of the attribute that gives an op the decoration, such as fp_rounding_mode.
func (d Decoration) AttrName() string {
	isUpper := func(c byte) bool { return c >= 'A' && c <= 'Z' }
	keyword := d.String()
	name := make([]byte, 0, 2*len(keyword))
	for i := range len(keyword) {
		startsWord := i > 0 && isUpper(keyword[i]) && (!isUpper(keyword[i-1]) || i+1 < len(keyword) && keyword[i+1] >= 'a')
		if startsWord {
			name = append(name, '_')
		}
		name = append(name, keyword[i])
	}
	return strings.ToLower(string(name))
}

// DecorationNamed is the inverse of [Decoration.AttrName].
func DecorationNamed(attrName string) (Decoration, bool) {
	letters := strings.ReplaceAll(attrName, "_", "")
	for _, c := range DecorationEnum.Cases {
		if len(c.Keyword) == len(letters) && strings.EqualFold(c.Keyword, letters) {
			return Decoration(c.Value), true
		}
	}
	return 0, false
}

// A Decorated is a decoration of a struct or of one of its members.
type Decorated struct {
	Decoration Decoration
	Value      ir.Attr // Nil if the decoration takes none.
}

func sortedDecorations(list []Decorated) []Decorated {
	list = slices.Clone(list)
	// A number prints without its type, so all must have the same one for the text to mean one struct.
	for i, d := range list {
		if number, ok := d.Value.(*ir.IntegerAttr); ok {
			list[i].Value = ir.Integer(ir.I64, int64(uint32(number.Int64())))
		}
	}
	slices.SortStableFunc(list, func(a, b Decorated) int { return cmp.Compare(a.Decoration, b.Decoration) })
	return list
}
