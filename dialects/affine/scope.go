package affine

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
)

// ScopeOf returns the nearest region around op that belongs to an affine scope, such as a function; or nil.
func ScopeOf(op *ir.Op) *ir.Region {
	for ; op.Parent() != nil; op = op.Parent() {
		if op.Parent().Has(ir.AffineScope) {
			return op.Block().Region()
		}
	}
	return nil
}

// IsTopLevel reports whether v is defined directly in an affine scope.
func IsTopLevel(v *ir.Value) bool {
	parent := v.Block().Parent()
	return parent != nil && parent.Has(ir.AffineScope)
}

// IsInductionVar reports whether v is an index of an affine.for or an affine.parallel.
func IsInductionVar(v *ir.Value) bool {
	_, ok := ForOfInductionVar(v)
	return ok || v.IsBlockArg() && ir.Is[ParallelOp](v.Block().Parent())
}

// IsValidSymbol reports whether v may be a symbol in the scope where it is defined.
func IsValidSymbol(v *ir.Value) bool {
	return v.Type() == ir.Index && (IsTopLevel(v) || !v.IsBlockArg() && IsValidSymbolIn(v, ScopeOf(v.DefiningOp())))
}

// IsValidDim reports whether v may be a dim in the scope where it is defined.
func IsValidDim(v *ir.Value) bool {
	return v.Type() == ir.Index && (IsTopLevel(v) || IsInductionVar(v) || !v.IsBlockArg() && IsValidDimIn(v, ScopeOf(v.DefiningOp())))
}

// IsValidSymbolIn reports whether v is an index that stays the same throughout one run of a region, which may be nil.
func IsValidSymbolIn(v *ir.Value, scope *ir.Region) bool {
	c := classifier{scope: scope}
	return c.is(symbolRole, v)
}

// IsValidDimIn reports whether v is an affine function of loop indices and of the region's symbols.
func IsValidDimIn(v *ir.Value, scope *ir.Region) bool {
	c := classifier{scope: scope}
	return c.is(dimRole, v)
}

// A sizeOp is memref.dim or tensor.dim.
type sizeOp interface {
	Source() *ir.Value
	ConstantIndex() (int, bool)
}

type role uint8

const (
	symbolRole role = iota
	dimRole
)

// A classifier follows definitions back. Past a few steps it remembers its answers, since paths may share values,
// and in a graph region may form cycles.
type classifier struct {
	scope *ir.Region
	steps int
	known [2]ir.Table[ir.Value, bool]
}

func (c *classifier) is(r role, v *ir.Value) bool {
	if v.Type() != ir.Index {
		return false
	}
	if c.steps++; c.steps <= 64 {
		return c.decide(r, v)
	}
	if !c.known[r].Has(v) {
		c.known[r].Set(v, false)
		c.known[r].Set(v, c.decide(r, v))
	}
	return c.known[r].Get(v)
}

func (c *classifier) all(r role, values []*ir.Value) bool {
	for _, v := range values {
		if !c.is(r, v) {
			return false
		}
	}
	return true
}

func (c *classifier) decide(r role, v *ir.Value) bool {
	if r == dimRole && IsInductionVar(v) || c.isFixed(v) {
		return true
	}
	switch def := v.DefiningOp(); {
	case def == nil:
		return false
	case r == dimRole && (ir.Is[ApplyOp](def) || ir.Is[DelinearizeIndexOp](def) || ir.Is[LinearizeIndexOp](def)):
		return c.all(dimRole, def.Operands())
	case ir.Is[sizeOp](def):
		return c.isFixedSize(def.Operand(0), def.Operand(1))
	default:
		// What a region computes depends on more than the op's operands.
		return len(def.Regions()) == 0 && ir.IsPure(def) && c.all(symbolRole, def.Operands())
	}
}

// isFixed reports whether v is defined directly in the scope, or in a region around it.
func (c *classifier) isFixed(v *ir.Value) bool {
	for region := c.scope; region != nil && v.Block() != nil; {
		if v.Block().Region() == region {
			return true
		}
		parent := region.Parent()
		if parent == nil || parent.Has(ir.IsolatedFromAbove) || parent.Block() == nil {
			break
		}
		region = parent.Block().Region()
	}
	return false
}

func (c *classifier) isFixedSize(shaped, index *ir.Value) bool {
	if IsTopLevel(shaped) {
		return true
	}
	for ir.Is[memref.CastOp](shaped.DefiningOp()) {
		shaped = shaped.DefiningOp().Operand(0)
	}
	dim, known := ir.ConstInt64(index)
	sizes := memref.DeclaredSizes(shaped)
	return known && dim >= 0 && dim < int64(len(sizes)) && (sizes[dim].Value == nil || c.is(symbolRole, sizes[dim].Value))
}

// verifyInputs checks that there is a valid dim or symbol for each input of a map or a set.
func verifyInputs(op *ir.Op, numDims, numSymbols int, operands []*ir.Value) error {
	if len(operands) != numDims+numSymbols {
		return op.Errorf("operand count and affine map dimension and symbol count must match")
	}
	c := classifier{scope: ScopeOf(op)}
	if !c.all(dimRole, operands[:numDims]) {
		return op.Errorf("operand cannot be used as a dimension id")
	}
	if !c.all(symbolRole, operands[numDims:]) {
		return op.Errorf("operand cannot be used as a symbol")
	}
	return nil
}

// CheckCastUser implements convert.CastChecker. A cast is neither a dim nor a symbol, except at the top of a scope.
func (Dialect) CheckCastUser(user *ir.Op) error {
	var seen ir.Table[ir.Op, struct{}]
	for pending := []*ir.Op{user}; len(pending) > 0; pending = pending[1:] {
		switch op := pending[0]; {
		case seen.Has(op):
		case ir.Is[ApplyOp](op) || ir.Is[MinOp](op) || ir.Is[MaxOp](op): // They take any index, and pass the fault on.
			if seen.Set(op, struct{}{}); !IsValidDim(op.Result(0)) {
				pending = slices.AppendSeq(pending, op.Result(0).Users())
			}
		default:
			for _, a := range ApplicationsOf(op) {
				if verifyInputs(op, a.Map.NumDims(), a.Map.NumSymbols(), a.Operands) != nil {
					return op.Errorf("cannot use an index that has been converted; run --lower-affine first")
				}
			}
		}
	}
	return nil
}

func isStructure(op *ir.Op) bool { return ir.Is[ForOp](op) || ir.Is[IfOp](op) || ir.Is[ParallelOp](op) }

// MayInline implements ir.InlineChecker. Below the top of a scope, fewer values are dims and symbols.
func (Dialect) MayInline(op *ir.Op, call ir.Call, args *ir.Mapping) bool {
	site := call.Operation()
	if site.Parent().Has(ir.AffineScope) {
		return true
	}
	if !isStructure(site.Parent()) {
		return false
	}
	for _, a := range ApplicationsOf(op) {
		for i, v := range a.Operands {
			if !staysValid(v, i < a.Map.NumDims(), ScopeOf(site), args) {
				return false
			}
		}
	}
	return true
}

// staysValid reports whether a dim or symbol of a callee is still one once its ops are deep inside another scope.
func staysValid(v *ir.Value, isDim bool, scope *ir.Region, args *ir.Mapping) bool {
	def := v.DefiningOp()
	switch {
	case args.Has(v) && isDim:
		return IsValidDimIn(args.Value(v), scope)
	case args.Has(v):
		return IsValidSymbolIn(args.Value(v), scope)
	case def == nil:
		return !IsTopLevel(v)
	case ir.Is[sizeOp](def):
		return args.Has(def.Operand(0)) && IsTopLevel(args.Value(def.Operand(0)))
	}
	// An affine.apply is asked about its own operands in turn.
	return def.Has(ir.ConstantLike) || isDim && ir.Is[ApplyOp](def)
}

// host is what the ops with regions share.
type host struct{ *ir.Op }

// AcceptsInlined implements ir.InlineHost. It keeps out effects that affine analyses could not see through.
func (host) AcceptsInlined(_ ir.Call, callee ir.Callable, _ *ir.Mapping) bool {
	for op := range callee.Body().Entry().Ops() {
		if !op.Has(ir.NoEffect) && !ir.Is[Access](op) {
			return false
		}
	}
	return callee.Body().HasOneBlock()
}

// ApplicationsOf returns each map or set of an op, with its operands.
func ApplicationsOf(op *ir.Op) (all []Application) {
	if single, ok := ir.As[interface{ Application() Application }](op); ok {
		return []Application{single.Application()}
	}
	if loop, ok := ir.As[interface {
		LowerBound() Application
		UpperBound() Application
	}](op); ok {
		return []Application{loop.LowerBound(), loop.UpperBound()}
	}
	if transfer, ok := ir.As[interface{ Elements() []Element }](op); ok {
		for _, element := range transfer.Elements() {
			all = append(all, element.Subscripts)
		}
	}
	return all
}
