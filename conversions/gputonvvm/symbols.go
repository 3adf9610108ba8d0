package gputonvvm

import (
	"slices"
	"strconv"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

// A module holds what the patterns have added to a gpu.module. Its symbols need no conversion, so it has its own builder.
type module struct {
	ir.Builder
	symbols ir.Symbols
	texts   map[text]string
	// suffixes holds, for each prefix of a name, the next number to try.
	suffixes map[string]int
	// dynamicShared is the name of the memory whose size the launch sets.
	dynamicShared string
}

type text struct{ prefix, contents string }

// place makes the next symbol go at the start of the table around user, or else just before user's function.
func (m *module) place(user *ir.Op, atStart bool) (table *ir.Op) {
	table = ir.EnclosingWith(user, ir.SymbolTable)
	body := table.Regions()[0].Entry()
	if m.SetPoint(ir.Before(body.Ancestor(user))); atStart {
		m.SetPoint(ir.AtStart(body))
	}
	m.Loc = user.Loc()
	if m.Loc.Given() != nil { // Debug information about a function must not end up on another symbol.
		m.Loc = m.Loc.With(ir.NoLocation)
		if file := ir.FileOf(user.Loc().Given()); file != nil {
			m.Loc = m.Loc.With(file)
		}
	}
	return table
}

// declare makes sure of a function that user needs, and returns nil, having failed the conversion, if its name is taken.
func (m *module) declare(rw *llvmtypes.Rewriter, user *ir.Op, name string, t *llvm.FunctionType, atStart bool) *ir.Op {
	existing := m.symbols.In(m.place(user, atStart), name)
	if existing == nil {
		existing = llvm.NewFunc(m, name, t).Op
		m.symbols.Add(existing)
	}
	if function, ok := ir.As[ir.Callable](existing); !ok || rw.PackedResults(function.Signature().Results(), false) != t.Result() ||
		!slices.Equal(function.Signature().Inputs(), t.Params()) {
		rw.Fail(ir.Errorf(existing.Loc(), "redefinition of function '%s': the lowering needs one of type %v", name, t).Notef(user.Loc(), "it is called here"))
		return nil
	}
	return existing
}

// global adds an internal global at the start of the module, named by a prefix and a number.
func (m *module) global(user *ir.Op, prefix string, t ir.Type) llvm.GlobalOp {
	if m.suffixes == nil {
		m.suffixes = map[string]int{}
	}
	table, name := m.place(user, true), ""
	for name == "" || m.symbols.In(table, name) != nil {
		name = prefix + strconv.Itoa(m.suffixes[prefix])
		m.suffixes[prefix]++
	}
	global := llvm.NewGlobal(m, t, name, llvm.LinkageInternal)
	m.symbols.Add(global.Op)
	return global
}

// cString builds the address of a constant that holds some text and a zero byte. Equal texts share one.
func (m *module) cString(rw *llvmtypes.Rewriter, user *ir.Op, prefix, contents string) *ir.Value {
	if m.texts == nil {
		m.texts = map[text]string{}
	}
	key, t := text{prefix, contents}, llvm.Array(int64(len(contents)+1), ir.I8)
	if m.texts[key] == "" {
		m.texts[key] = m.global(user, prefix, t).SetConstant(true).SetValue(ir.String(contents + "\x00")).SymName()
	}
	return firstElement(rw, llvm.Ptr, t, m.texts[key])
}

// firstElement builds the address at which a global array starts.
func firstElement(site ir.Site, pointer, array ir.Type, name string) *ir.Value {
	return llvm.NewGEP(site, pointer, array, llvm.NewAddressOf(site, pointer, name).Out(), ir.MixedInts(0, 0)...).Out()
}
