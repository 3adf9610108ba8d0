package ir

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

// An OpKind ties a declaration to its dialect and its view. tools/opgen writes one for each op.
type OpKind struct {
	Decl    *OpDef
	Dialect Dialect // Nil for an unregistered op.
	View    func(*Op) any

	resolved atomic.Pointer[kindInfo]
}

// kindInfo is what follows from a declaration, worked out when the op is first used.
type kindInfo struct {
	OpDef
	kind              *OpKind
	operands, results grouping
	defaults          []Attr     // Parallel to Props.
	initial           []Attr     // The properties of an op that is given none, which all such ops share.
	resultPlan        []TypeStep // Derives the result types from operands and properties; nil if that cannot be done.
	declaredEffects   Effect     // The union of the op's, its operands' and its results'.
	reportsEffects    bool       // Whether the view is an EffectReporter.
	memos             atomic.Pointer[memo]
}

func (k *OpKind) info() *kindInfo {
	if info := k.resolved.Load(); info != nil {
		return info
	}
	k.resolved.CompareAndSwap(nil, resolve(k))
	return k.resolved.Load()
}

func resolve(k *OpKind) *kindInfo {
	info := &kindInfo{OpDef: k.Decl.flattened(), kind: k}
	info.declaredEffects = info.Effects
	if k.View != nil {
		_, info.reportsEffects = Implements[EffectReporter](k)
	}
	info.operands = info.group(info.Operands, OperandSegmentsName)
	info.results = info.group(info.Results, ResultSegmentsName)
	info.defaults = make([]Attr, len(info.Props))
	for i, prop := range info.Props {
		if build, ok := prop.Default.(func() Attr); ok {
			info.defaults[i] = build()
		} else if prop.Default != nil {
			info.defaults[i] = prop.Attr.FromLiteral(prop.Default)
		}
	}
	info.initial = slices.Clone(info.defaults)
	for i, prop := range info.Props {
		if prop.Optional {
			info.initial[i] = nil
		}
	}
	if info.Flags&Mappable != 0 {
		info.Flags |= Elementwise
	}
	if slices.ContainsFunc(info.Traits, func(t Trait) bool { _, ok := t.(ImplicitTerminator); return ok }) {
		info.Flags |= SingleBlock
	}
	info.resultPlan = info.planResults()
	return info
}

func (info *kindInfo) group(defs []ValueDef, segmentsName string) grouping {
	g := grouping{defs: defs, segments: -1}
	for _, def := range defs {
		info.declaredEffects |= def.Effects
		if def.Arity != Single {
			g.variable++
		}
	}
	// A declaration may list the property itself, where MLIR has one although a single group varies.
	if g.segments = info.PropIndex(segmentsName); g.segments < 0 && g.variable > 1 && info.Flags&SameVariadicSize == 0 {
		g.segments = len(info.Props)
		info.Props = append(slices.Clip(info.Props), PropDef{Name: segmentsName, Attr: &I32Array})
	}
	return g
}

// Name returns the name with its dialect.
func (k *OpKind) Name() string { return k.Decl.Name }

// DialectName returns the name up to its first dot.
func (k *OpKind) DialectName() string {
	name, _, _ := strings.Cut(k.Decl.Name, ".")
	return name
}

// Def returns the declaration, with what it takes from Like and its segment-size properties filled in.
func (k *OpKind) Def() *OpDef { return &k.info().OpDef }

// Default returns the default of property i, or nil.
func (k *OpKind) Default(i int) Attr { return k.info().defaults[i] }

// PropOrDefault returns the declaration's property i, or its default if it is absent.
func PropOrDefault(op *Op, i int) Attr {
	if a := op.Prop(i); a != nil {
		return a
	}
	return op.info.defaults[i]
}

type memo struct {
	value any
	next  *memo
}

// Memo returns the one T that belongs to a kind of op, building it on first use. It lets other packages keep what
// they compile from a declaration. Concurrent first uses may each call build.
func Memo[T any](k *OpKind, build func(*OpKind) *T) *T {
	info := k.info()
	for {
		head := info.memos.Load()
		for m := head; m != nil; m = m.next {
			if value, ok := m.value.(*T); ok {
				return value
			}
		}
		if value := build(k); info.memos.CompareAndSwap(head, &memo{value, head}) {
			return value
		}
	}
}

var unregisteredKinds sync.Map

// UnregisteredKind returns the kind for ops of which only the name is known.
func UnregisteredKind(name string) *OpKind {
	kind, ok := unregisteredKinds.Load(name)
	if !ok {
		name = strings.Clone(name)
		kind, _ = unregisteredKinds.LoadOrStore(name, &OpKind{
			Decl: &OpDef{Name: name, Like: &unregistered},
			View: func(op *Op) any { return op },
		})
	}
	return kind.(*OpKind)
}

var unregistered = OpDef{
	Operands:   []ValueDef{{Name: "operands", Arity: Variadic}},
	Results:    []ValueDef{{Name: "results", Arity: Variadic}},
	Props:      []PropDef{{Attr: &AnyAttr, Optional: true}},
	Regions:    []RegionDef{{Name: "regions", Arity: Variadic}},
	Successors: []SuccessorDef{{Name: "successors", Arity: Variadic}},
	Flags:      Unregistered,
}

// A View is an op seen through its generated type. Op interfaces embed it.
type View interface {
	Operation() *Op
}

// A KindView is the generated type of one kind of op. Its zero value knows the kind.
type KindView interface {
	View
	OpKind() *OpKind
}

// As returns op as a T, which is a view such as arith.AddIOp or an interface that views implement. op may be nil.
func As[T any](op *Op) (view T, ok bool) {
	if op != nil {
		view, ok = op.info.kind.View(op).(T)
	}
	return view, ok
}

// ViewOf returns op's view. Asserting an interface on it is the same as As, and faster: only outside generic code does
// Go cache the assertion.
func ViewOf(op *Op) any { return op.info.kind.View(op) }

// Is reports whether As would succeed.
func Is[T any](op *Op) bool {
	_, ok := As[T](op)
	return ok
}

// DefinedBy returns the op that defines v, as a T.
func DefinedBy[T any](v *Value) (T, bool) { return As[T](v.op) }

// Implements returns a kind's zero view as a T, for the methods that need no op.
func Implements[T any](k *OpKind) (T, bool) {
	view, ok := k.View(nil).(T)
	return view, ok
}
