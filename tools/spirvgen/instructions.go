package main

import (
	"fmt"
	"slices"
	"strings"
)

// layout spells operands as the dialect's Instruction.Layout does.
func layout(operands []operand) (letters string) {
	for _, o := range operands {
		switch name := strings.Trim(o.Name, "'"); {
		case o.Kind == "IdResultType" || o.Kind == "IdResult":
		case o.Kind == "IdScope" || o.Kind == "IdMemorySemantics" || name == "MemoryLayout":
			letters += "c"
		case o.Kind == "IdRef" && name == "Type":
			letters += "t"
		case o.Kind == "IdRef":
			letters += "i"
		case o.Kind == "MemoryAccess":
			letters += "m"
		case o.Kind == "ImageOperands":
			letters += "li"
		case o.Kind == "LiteralString":
			letters += "s"
		default:
			letters += "l"
		}
	}
	return letters
}

func (g *generator) instructions(gl, cl grammar) {
	core := slices.Clone(g.core.Instructions)
	slices.SortStableFunc(core, func(a, b entry) int { return a.Opcode - b.Opcode })
	g.printf("\n// The opcodes of the core set.\nconst (\n")
	for _, e := range core {
		g.printf("%s Opcode = %d\n", e.Opname, e.Opcode)
	}
	g.printf(")\n")
	g.instructionSet("Core", core, nil)
	g.instructionSet("GL", gl.Instructions, []string{"Shader"})
	g.instructionSet("CL", cl.Instructions, []string{"Kernel"})
}

// instructionSet writes a table, all of whose instructions need the given capabilities, if there are any.
func (g *generator) instructionSet(set string, entries []entry, capabilities []string) {
	var rows []string
	for _, e := range entries {
		name := e.Opname
		if capabilities == nil {
			name = strings.TrimPrefix(name, "Op")
		} else {
			e.Capabilities = capabilities
		}
		rows = append(rows, fmt.Sprintf("{%q, %q, %d, %s, %d}", name, layout(e.Operands), e.Opcode, set, g.instructionRequirement(e)))
	}
	g.printf("\nvar %sInstructions = [...]Instruction{", strings.ToLower(set))
	g.packed(rows)
	g.printf("}\n")
}
