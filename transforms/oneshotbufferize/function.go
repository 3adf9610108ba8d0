package oneshotbufferize

import (
	"slices"
	"sync/atomic"

	"github.com/strata-compiler/strata/dialects/bufferization"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/bufferize"
)

// A function is what its callers may know of one. They never look at its op, which another worker may be changing.
type function struct {
	funcs.FuncOp
	signature  *ir.FunctionType // On buffers.
	hasTensors bool
	recursive  bool        // Whether it leads to a cycle of calls.
	pinned     atomic.Bool // Whether something relies on the signature before the function is rewritten.
	callers    []*job
	waitsFor   int

	// params and results are nil until the function has been analysed.
	params  []param
	results []result
}

type param struct {
	access  bufferize.Access
	aliases []int // The results that may share memory with it.
}

type result struct {
	param    int   // The parameter whose very buffer it is, or -1.
	readOnly bool  // Whether it may be a constant.
	twins    []int // The earlier results that may share memory with it.
}

func returnsOf(op funcs.FuncOp) (returns []*ir.Op) {
	for block := range op.Body().Blocks() {
		if ir.Is[funcs.ReturnOp](block.Last()) {
			returns = append(returns, block.Last())
		}
	}
	return returns
}

func (f *function) summarize(a *bufferize.Analysis) {
	t, args, returns := f.FunctionType(), f.Body().Args(), returnsOf(f.FuncOp)
	f.params, f.results = make([]param, len(t.Inputs())), make([]result, len(t.Results()))
	// A declaration's results may be views of any of its parameters.
	opaque := f.Body().IsEmpty() && slices.ContainsFunc(t.Inputs(), ir.IsTensor)
	mayReturn := func(k int, v func(ret *ir.Op) *ir.Value) bool {
		return opaque || slices.ContainsFunc(returns, func(op *ir.Op) bool { return a.MayAlias(op.Operand(k), v(op)) })
	}
	for i, input := range t.Inputs() {
		if !ir.IsTensor(input) {
			continue
		}
		f.params[i].access = f.accessTo(a, i)
		for k, output := range t.Results() {
			if ir.IsTensor(output) && mayReturn(k, func(*ir.Op) *ir.Value { return args[i] }) {
				f.params[i].aliases = append(f.params[i].aliases, k)
			}
		}
	}
	for k := range f.results {
		f.results[k].param = -1
		for i, op := range returns {
			if same := f.paramWithBufferOf(a, op.Operand(k)); i == 0 {
				f.results[k].param = same
			} else if same != f.results[k].param {
				f.results[k].param = -1
			}
		}
		if !ir.IsTensor(t.Results()[k]) {
			continue
		}
		f.results[k].readOnly = slices.ContainsFunc(returns, func(op *ir.Op) bool { return f.mayBeConstant(a, op.Operand(k)) })
		for earlier, output := range t.Results()[:k] {
			if ir.IsTensor(output) && mayReturn(earlier, func(op *ir.Op) *ir.Value { return op.Operand(k) }) {
				f.results[k].twins = append(f.results[k].twins, earlier)
			}
		}
	}
}

// paramWithBufferOf returns the ranked parameter that is sure to have v's buffer, or -1.
func (f *function) paramWithBufferOf(a *bufferize.Analysis, v *ir.Value) int {
	return slices.IndexFunc(f.Body().Args(), func(arg *ir.Value) bool { return ir.Isa[*ir.TensorType](arg.Type()) && a.AreSame(v, arg) })
}

// mayBeConstant reports whether v may be in a read-only buffer that the caller did not supply.
func (f *function) mayBeConstant(a *bufferize.Analysis, v *ir.Value) bool {
	for alias := range a.AliasesOf(v) {
		if isParam := alias.IsBlockArg() && alias.Block() == f.Body().Entry(); !isParam && a.IsReadOnly(alias) {
			return true
		}
	}
	return false
}

// accessNames are the values of bufferization.AccessAttr, by bufferize.Access.
var accessNames = [...]string{0: "none", bufferize.Read: "read", bufferize.Write: "write", bufferize.Read | bufferize.Write: "read-write"}

func (f *function) accessTo(a *bufferize.Analysis, i int) (access bufferize.Access) {
	if given, ok := ir.AttrsAt(f.Op, ir.ArgAttrsAttr, i).Get(bufferization.AccessAttr).(*ir.StringAttr); ok {
		return bufferize.Access(slices.Index(accessNames[:], given.Value))
	}
	if f.Body().IsEmpty() || a.IsRead(f.Body().Args()[i]) {
		access |= bufferize.Read
	}
	if f.Body().IsEmpty() || a.IsWritten(f.Body().Args()[i]) {
		access |= bufferize.Write
	}
	return access
}

// bufferSignature returns a function's type on buffers, before any result's layout is inferred.
func (p *program) bufferSignature(op funcs.FuncOp) *ir.FunctionType {
	inputs, results := slices.Clone(op.FunctionType().Inputs()), slices.Clone(op.FunctionType().Results())
	for i, t := range inputs {
		inputs[i] = p.boundaryType(t, ir.AttrsAt(op.Op, ir.ArgAttrsAttr, i).Get(bufferization.BufferLayoutAttr))
	}
	for i, t := range results {
		results[i] = p.boundaryType(t, nil)
	}
	return ir.Function(inputs, results)
}

func (p *program) boundaryType(t ir.Type, layout ir.Attr) ir.Type {
	if !ir.IsTensor(t) {
		return t
	}
	space, _ := p.space(t)
	if layout != nil || p.FunctionLayout == IdentityLayout {
		return bufferize.WithLayout(t, layout, space)
	}
	return bufferize.AnyLayout(t, space)
}

// finish drops the attributes that were for this pass, and may return buffers under their own, more precise types.
func (f *function) finish(inferLayouts bool) {
	if f.HasArgAttrs() && !f.Body().IsEmpty() {
		editArgAttrs(f.FuncOp, func(_ int, attrs *ir.DictAttr) *ir.DictAttr {
			return attrs.With(bufferization.WritableAttr, nil).With(bufferization.BufferLayoutAttr, nil)
		})
	}
	returns := returnsOf(f.FuncOp)
	if !inferLayouts || f.pinned.Load() || len(returns) == 0 {
		return
	}
	results := slices.Clone(f.signature.Results())
	for k := range results {
		precise := uncast(returns[0].Operand(k)).Type()
		if slices.ContainsFunc(returns, func(op *ir.Op) bool { return uncast(op.Operand(k)).Type() != precise }) {
			continue
		}
		results[k] = precise
		for _, op := range returns {
			op.SetOperand(k, uncast(op.Operand(k)))
		}
	}
	f.signature = ir.Function(f.signature.Inputs(), results)
	f.SetFunctionType(f.signature)
}

func uncast(v *ir.Value) *ir.Value {
	if cast, ok := ir.DefinedBy[memref.CastOp](v); ok {
		return cast.Operand(0)
	}
	return v
}

func editArgAttrs(op funcs.FuncOp, edit func(i int, attrs *ir.DictAttr) *ir.DictAttr) {
	dicts := make([]*ir.DictAttr, len(op.FunctionType().Inputs()))
	for i := range dicts {
		dicts[i] = edit(i, ir.AttrsAt(op.Op, ir.ArgAttrsAttr, i))
	}
	op.SetAttr(ir.ArgAttrsAttr, ir.AttrsList(dicts))
}
