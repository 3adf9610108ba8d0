package llvmtypes

import (
	"slices"
	"strconv"
	"sync"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

// Patterns run on several functions at once, so they only ask for symbols. [Converter.Declare] adds those afterwards,
// in the order of the text.
type requests struct {
	sync.Mutex
	list []request
}

// A request is for a function of a type, or else for a global with a fresh name.
type request struct {
	user     *ir.Op
	name     string
	function *llvm.FunctionType
	global   func(b *ir.Builder, name string)
}

func (r *requests) add(wanted request) {
	r.Lock()
	defer r.Unlock()
	r.list = append(r.list, wanted)
}

// Call builds a call to a run-time function, which is declared if it must be. The result type is nil for none.
func (rw *Rewriter) Call(name string, result ir.Type, args ...*ir.Value) llvm.CallOp {
	return rw.CallAs(name, llvm.Function(result, ir.TypesOf(args), false), args...)
}

// CallAs is Call with the function's type, which may be variadic.
func (rw *Rewriter) CallAs(name string, t *llvm.FunctionType, args ...*ir.Value) llvm.CallOp {
	call := llvm.NewCall(rw, name, t, args...)
	rw.wanted.add(request{user: call.Op, name: name, function: t})
	return call
}

// GlobalAddress builds the address of a new global. define is called later to build it, with a name that no other
// symbol has: the one given, or that with a number.
func (rw *Rewriter) GlobalAddress(pointer ir.Type, name string, define func(b *ir.Builder, name string)) *ir.Value {
	address := llvm.NewAddressOf(rw, pointer, name)
	rw.wanted.add(request{user: address.Op, name: name, global: define})
	return address.Out()
}

// CString builds the address of a new constant that holds text and a zero byte.
func (rw *Rewriter) CString(name, text string) *ir.Value {
	length := int64(len(text) + 1)
	t := llvm.Array(length, ir.I8)
	address := rw.GlobalAddress(llvm.Ptr, name, func(b *ir.Builder, name string) {
		bytes := ir.DenseFromBytes(ir.Tensor([]int64{length}, ir.I8), text+"\x00")
		llvm.NewGlobal(b, t, name, llvm.LinkagePrivate).SetConstant(true).SetValue(bytes)
	})
	return llvm.NewGEP(rw, llvm.Ptr, t, address, ir.MixedInt(0)).Out()
}

// Declare adds the symbols that patterns have asked for, each at the start of the symbol table nearest to its use.
// [Converter.Run] calls it.
func (c *Converter) Declare() error {
	var tables []*ir.Op
	var byTable ir.Table[ir.Op, []request]
	for _, r := range c.wanted.list {
		if !r.user.IsErased() {
			table := ir.EnclosingWith(r.user, ir.SymbolTable)
			if table == nil || table != c.Root && !c.Root.Contains(table) {
				return ir.Errorf(r.user.Loc(), "'%s' must be declared in the module, so run the pass on the module", r.name)
			}
			if !byTable.Has(table) {
				tables = append(tables, table)
			}
			byTable.Set(table, append(byTable.Get(table), r))
		}
	}
	c.wanted.list = nil
	for _, table := range tables {
		if err := declareIn(table, byTable.Get(table)); err != nil {
			return err
		}
	}
	return nil
}

func declareIn(table *ir.Op, wanted []request) error {
	body := table.Regions()[0].Entry()
	slices.SortStableFunc(wanted, func(x, y request) int {
		switch a, b := body.Ancestor(x.user), body.Ancestor(y.user); {
		case a == b:
			return 0
		case a.IsBefore(b):
			return -1
		}
		return 1
	})
	var b ir.Builder
	var symbols ir.Symbols
	suffixes := map[string]int{}
	for _, r := range wanted {
		name, existing := r.name, symbols.In(table, r.name)
		b.SetPoint(ir.AtStart(body))
		b.Loc = table.Loc()
		switch function, isFunction := ir.As[llvm.FuncOp](existing); {
		case r.global != nil:
			for symbols.In(table, name) != nil {
				name = r.name + "_" + strconv.Itoa(suffixes[r.name])
				suffixes[r.name]++
			}
			b.Loc = r.user.Loc()
			r.global(&b, name)
			llvm.AddressOfOp{Op: r.user}.SetGlobalName(name)
		case existing == nil:
			llvm.NewFunc(&b, name, r.function)
		case isFunction && function.FunctionType() == r.function:
			continue
		default:
			return ir.Errorf(existing.Loc(), "redefinition of function '%s': the lowering needs an llvm.func of type %v", name, r.function).
				Notef(r.user.Loc(), "it is called here")
		}
		symbols.Add(body.First())
	}
	return nil
}
