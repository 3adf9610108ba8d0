package ktdp

import (
	"math"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/intern"
)

// OwnCore is the Core of a memory space that names none.
const OwnCore = -1

// MemorySpaceAttr is #ktdp.memory_space: global memory, or a core's scratchpad.
type MemorySpaceAttr struct {
	IsLocal bool
	// Core is the linear id of the scratchpad's core, or OwnCore for whichever runs the op.
	Core int64
}

// Global is the memory that all cores share.
var Global = &MemorySpaceAttr{Core: OwnCore}

// Local returns the scratchpad of a core, or of OwnCore.
func Local(core int64) *MemorySpaceAttr {
	return intern.Value(MemorySpaceAttr{IsLocal: true, Core: core})
}

// QualifiedName implements ir.DialectAttr.
func (*MemorySpaceAttr) QualifiedName() string { return "ktdp.memory_space" }

// Print implements ir.Attr.
func (a *MemorySpaceAttr) Print(p *ir.Printer) {
	if a.IsLocal {
		p.Write("<ct_local")
	} else {
		p.Write("<global")
	}
	if a.Core != OwnCore {
		p.Write(", ct_id = ")
		p.Int(a.Core)
	}
	p.Write(">")
}

var memorySpaceProp = ir.AttrKind[*MemorySpaceAttr]{Summary: "a #ktdp.memory_space"}

// ParseAttr implements asm.AttrParser.
func (Dialect) ParseAttr(p *asm.Parser, mnemonic string) ir.Attr {
	switch mnemonic {
	case "memory_space":
		return parseMemorySpace(p, "global", "ct_local", "ct_id")
	case "spyre_memory_space": // The older spelling.
		return parseMemorySpace(p, "HBM", "LX", "core")
	}
	return nil
}

func parseMemorySpace(p *asm.Parser, global, local, coreKey string) ir.Attr {
	p.Expect("<")
	start, name, core := p.Pos(), p.Keyword(), int64(OwnCore)
	if name == "L0" || name == "unspecified" {
		p.Failf(start, "the memory space '%s' was removed from ktdp, with no replacement", name)
	}
	if name != global && name != local {
		p.Failf(start, "expected the memory space '%s' or '%s', but got '%s'", global, local, name)
	}
	if p.Accept(",") {
		p.Expect(coreKey, "=")
		core = p.Int()
	}
	switch p.Expect(">"); {
	case core < OwnCore:
		p.Failf(start, "ct_id must be non-negative, but got: %d", core)
	case core > math.MaxInt32:
		p.Failf(start, "ct_id must fit in 32 bits, but got: %d", core)
	case name == global && core != OwnCore:
		p.Failf(start, "ct_id is only valid for ct_local memory spaces, but got memory space 'global' with ct_id = %d", core)
	case name == global:
		return Global
	}
	return Local(core)
}
