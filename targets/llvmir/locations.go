package llvmir

import (
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/record"
	"github.com/strata-compiler/strata/ir"
)

// A place is a DILocation.
type place struct {
	line, column uint32
	scope        ir.Attr
	inlinedAt    *place
	depth        int // How many calls were inlined to reach it.
}

// place returns where the current op is, for the debugger, or nil.
func (w *Writer) place() *place {
	p := locate(w.current.Loc().Attr(), w.scope, nil)
	if p != nil && p.depth > maxInlinedCalls {
		w.Failf("the location is inside more than the limit of %d inlined calls", maxInlinedCalls)
	}
	return p
}

// maxInlinedCalls bounds a chain that is spelled out for each instruction.
const maxInlinedCalls = 2000

func locate(location ir.Location, scope ir.Attr, inlinedAt *place) *place {
	switch location := location.(type) {
	case *ir.FileLocation:
		if scope != nil {
			p := &place{location.Line, location.Col, scope, inlinedAt, 0}
			if inlinedAt != nil {
				p.depth = inlinedAt.depth + 1
			}
			return p
		}
	case *ir.NameLocation:
		return locate(location.Child, scope, inlinedAt)
	case *ir.CallSiteLocation:
		caller := locate(location.Caller, scope, inlinedAt)
		if caller == nil {
			caller = inlinedAt
		}
		if callee := locate(location.Callee, nil, caller); callee != nil && caller != nil {
			return callee
		}
		return caller
	case *ir.FusedLocation:
		if llvm.IsLocalScope(location.Metadata) {
			scope = location.Metadata
		}
		var merged *place
		for i, part := range location.Parts() {
			if p := locate(part, scope, inlinedAt); i == 0 {
				merged = p
			} else {
				merged = merge(merged, p)
			}
		}
		return merged
	}
	return nil
}

// merge returns what two places have in common, where 0 is an unknown line or column.
func merge(a, b *place) *place {
	if a == nil || b == nil {
		return nil
	}
	for a.depth > b.depth {
		a = a.inlinedAt
	}
	for b.depth > a.depth {
		b = b.inlinedAt
	}
	merged := *a
	if a.scope != b.scope || a.line != b.line {
		merged.line = 0
	}
	if merged.line == 0 || a.column != b.column {
		merged.column = 0
	}
	return &merged
}

func (w *Writer) location(p *place) {
	w.writePlace(p, func(scope ir.Attr) { w.link(scope, (*linker).node) })
}

func (w *Writer) writePlace(p *place, writeScope func(ir.Attr)) {
	w.write("!DILocation(line: ")
	if w.int(int64(p.line)); p.column < 1<<16 { // LLVM forgets a column past that.
		w.write(", column: ")
		w.int(int64(p.column))
	}
	w.write(", scope: ")
	if writeScope(p.scope); p.inlinedAt != nil {
		w.write(", inlinedAt: ")
		w.writePlace(p.inlinedAt, writeScope)
	}
	w.write(")")
}

// debugRecord writes #dbg_declare, #dbg_value or #dbg_label, which mean nothing without a place.
func (w *Writer) debugRecord(op *ir.Op) {
	p := w.place()
	if p == nil || w.inInitializer {
		return
	}
	if w.put("    #dbg_", op.Name()[len("llvm.intr.dbg."):], "("); op.Kind() != &llvm.DbgLabelKind {
		w.put(w.Value(op.Operand(0)), ", ")
	}
	if w.link(op.Prop(0), (*linker).node); op.Kind() != &llvm.DbgLabelKind {
		w.put(", ", expression(op.Prop(1).(*record.Attr)))
	}
	w.write(", ")
	w.location(p)
	w.write(")\n")
}
