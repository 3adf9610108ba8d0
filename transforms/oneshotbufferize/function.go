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
	for k := range f.results {
		f.results[k].param = -1
	}
	paramOf := f.paramsByBuffer(a)
	for n, op := range returns {
		// sharers lists the results so far that may be in each set of aliases.
		sharers := map[*ir.Value][]int{}
		for k, v := range op.Operands() {
			result := &f.results[k]
			if same := paramOf(v); n == 0 {
				result.param = same
			} else if same != result.param {
				result.param = -1
			}
			if _, alias := a.Representatives(v); alias != nil {
				result.readOnly = result.readOnly || f.mayBeConstant(a, v)
				result.twins, sharers[alias] = union(result.twins, sharers[alias]), append(sharers[alias], k)
			}
		}
		for i, arg := range args {
			_, alias := a.Representatives(arg)
			f.params[i].aliases = union(f.params[i].aliases, sharers[alias])
		}
	}
	// A declaration's results may be views of any of its parameters.
	var views []int
	if f.Body().IsEmpty() && slices.ContainsFunc(t.Inputs(), ir.IsTensor) {
		for k, output := range t.Results() {
			if ir.IsTensor(output) {
				f.results[k].twins, views = views, append(views, k)
			}
		}
	}
	for i, input := range t.Inputs() {
		if !ir.IsTensor(input) {
			continue
		}
		if f.params[i].access = f.accessTo(a, i); f.Body().IsEmpty() {
			f.params[i].aliases = views
		}
	}
}

// paramsByBuffer returns a function that gives the ranked parameter that is sure to have a value's buffer, or -1.
func (f *function) paramsByBuffer(a *bufferize.Analysis) func(*ir.Value) int {
	positions := map[*ir.Value]int{} // From 1.
	for i, arg := range slices.Backward(f.Body().Args()) {
		if same, _ := a.Representatives(arg); same != nil && ir.Isa[*ir.TensorType](arg.Type()) {
			positions[same] = i + 1
		}
	}
	return func(v *ir.Value) int {
		same, _ := a.Representatives(v)
		return positions[same] - 1
	}
}

// union merges two lists into the first, in order.
func union(a, b []int) []int {
	a = append(a, b...)
	slices.Sort(a)
	return slices.Compact(a)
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
