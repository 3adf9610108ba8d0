package functollvm

import (
	"cmp"
	"slices"

	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

// A signature says how a function's arguments are passed.
type signature struct {
	t    *llvm.FunctionType
	bare bool
	// params holds, for each argument, the parameters that carry it.
	params [][]ir.Type
	// pointees holds, for each argument that llvm.byval or llvm.byref puts behind a pointer, the type to load.
	pointees []ir.Type
}

func signatureOf(c *llvmtypes.Converter, op funcs.FuncOp) (s signature, ok bool) {
	inputs, bare := op.FunctionType().Inputs(), usesBarePointers(c, op.Op)
	s.bare, s.params, s.pointees = bare, make([][]ir.Type, len(inputs)), make([]ir.Type, len(inputs))
	for i, t := range inputs {
		if s.params[i] = c.ParamTypes(t, bare); len(s.params[i]) == 0 {
			return s, false
		}
		attrs := ir.AttrsAt(op.Op, ir.ArgAttrsAttr, i)
		pointee, indirect := cmp.Or(attrs.Get("llvm.byval"), attrs.Get("llvm.byref")).(ir.Type)
		if indirect && len(s.params[i]) == 1 && !llvm.IsPointer(s.params[i][0]) {
			if s.pointees[i], s.params[i] = c.Type(pointee), []ir.Type{llvm.Ptr}; s.pointees[i] == nil {
				return s, false
			}
		}
	}
	result := c.PackedResults(op.FunctionType().Results(), bare)
	if result != nil {
		s.t = llvm.Function(result, slices.Concat(s.params...), op.Attr(variadicAttr) == ir.Attr(ir.Bool(true)))
	}
	return s, result != nil
}

func lowerFunc(rw *llvmtypes.Rewriter, op funcs.FuncOp) bool {
	s, ok := signatureOf(rw.Converter, op)
	if !ok {
		return rw.Refuse("%v cannot be passed in LLVM's types", op.FunctionType())
	}
	wrapped := op.Attr(CInterfaceAttr) == ir.Attr(ir.Unit) && !s.bare
	if err := checkAttrs(op, wrapped, s.t.IsVariadic()); err != nil {
		return rw.Fail(err)
	}
	lowered := declareLike(rw, op, op.SymName(), s.t)
	if linkage := op.Attr(linkageAttr); linkage != nil {
		lowered.SetAttr("linkage", linkage)
	}
	if op.Attr(readNoneAttr) != nil {
		none := ir.Integer(ir.I64, int64(llvm.ModRefNone))
		lowered.SetMemoryEffects(llvm.MemoryEffects.New(slices.Repeat([]ir.Attr{none}, len(llvm.MemoryEffects.Fields))...))
	}
	passAttrs(rw.Converter, op.Op, lowered.Op, len(op.FunctionType().Results()), s.params)
	external := op.Body().IsEmpty()
	if !external {
		rw.InlineRegion(op.Body(), lowered.Body(), nil)
		receiveArguments(rw, lowered.Body().Entry(), s)
	}
	switch {
	case wrapped && external:
		callCInterface(rw, op, lowered, s)
	case wrapped:
		offerCInterface(rw, op, lowered)
	}
	return rw.With(op)
}

func checkAttrs(op funcs.FuncOp, wrapped, variadic bool) error {
	linkage, _ := op.Attr(linkageAttr).(*ir.EnumAttr)
	switch readNone := op.Attr(readNoneAttr); {
	case op.Attr(linkageAttr) != nil && (linkage == nil || linkage.QualifiedName() != linkageAttr):
		return ir.Errorf(op.Loc(), "Contains %s attribute not of type LLVM::LinkageAttr", linkageAttr)
	case readNone != nil && readNone != ir.Attr(ir.Unit):
		return ir.Errorf(op.Loc(), "Contains %s attribute not of type UnitAttr", readNoneAttr)
	case linkage != nil && op.Body().IsEmpty() && !wrapped && !slices.Contains([]llvm.Linkage{llvm.LinkageExternal, llvm.LinkageExternWeak}, llvm.Linkage(linkage.Value)):
		return op.Errorf("has no body, and external functions must have 'external' or 'extern_weak' linkage")
	case wrapped && variadic:
		return ir.Errorf(op.Loc(), "C interface for variadic functions is not supported")
	}
	return nil
}

// declareLike builds a function with op's visibility, and the attributes that do not steer the lowering.
func declareLike(rw *llvmtypes.Rewriter, op funcs.FuncOp, name string, t *llvm.FunctionType) llvm.FuncOp {
	function := llvm.NewFunc(rw, name, t)
	for _, attr := range op.Attrs().Entries() {
		if attr.Name != linkageAttr && attr.Name != readNoneAttr && attr.Name != variadicAttr {
			function.SetAttr(attr.Name, attr.Value)
		}
	}
	if visibility := ir.Visibility(op.Op); visibility != "public" {
		function.SetSymVisibility(visibility)
	}
	return function
}

// passAttrs carries over the attributes of the arguments and results, of a function or a call, that stay in one piece.
func passAttrs(c *llvmtypes.Converter, from, to *ir.Op, results int, params [][]ir.Type) {
	if attrs := from.Attr(ir.ResAttrsAttr); attrs != nil && results == 1 {
		to.SetAttr(ir.ResAttrsAttr, attrs)
	}
	if attrs, ok := from.Attr(ir.ArgAttrsAttr).(*ir.ArrayAttr); !ok || len(attrs.Items()) != len(params) {
		return
	}
	var dicts []*ir.DictAttr
	for i, types := range params {
		if len(types) == 1 {
			dicts = append(dicts, convertPointees(c, ir.AttrsAt(from, ir.ArgAttrsAttr, i)))
		} else {
			dicts = append(dicts, make([]*ir.DictAttr, len(types))...)
		}
	}
	to.SetAttr(ir.ArgAttrsAttr, ir.AttrsList(dicts))
}

func convertPointees(c *llvmtypes.Converter, attrs *ir.DictAttr) *ir.DictAttr {
	for _, name := range [...]string{"llvm.byval", "llvm.byref", "llvm.sret", "llvm.inalloca"} {
		if t, ok := attrs.Get(name).(ir.Type); ok && c.Type(t) != nil {
			attrs = attrs.With(name, c.Type(t))
		}
	}
	return attrs
}

func receiveArguments(rw *llvmtypes.Rewriter, entry *ir.Block, s signature) {
	old := slices.Clone(entry.Args())
	rw.ChangeSignature(entry, func(arg *ir.Value) []ir.Type { return s.params[arg.Index()] })
	rw.Within(ir.AtStart(entry), func() {
		for i, pointee := range s.pointees {
			if pointee != nil {
				rw.ReplaceValue(old[i], llvm.NewLoad(rw, pointee, rw.Latest(old[i])[0]).Out())
			}
		}
	})
}
