package linalg

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
)

// A BodyFunc builds the ops of a body from the element of each input and init, and returns what to yield.
type BodyFunc func(args []*ir.Value) []*ir.Value

func addBody(site ir.Site, region *ir.Region, operands []*ir.Value, build BodyFunc) *ir.Block {
	b, body := ir.BuilderOf(site), region.AddBlock()
	for _, operand := range operands {
		body.AddArg(ElementType(operand), b.Loc)
	}
	b.Within(ir.AtEnd(body), func() { NewYield(b, build(body.Args())) })
	return body
}

// ResultTypes returns the types of the results of an op with these inits: those of the tensors.
func ResultTypes(inits ...*ir.Value) (types []ir.Type) {
	for _, init := range inits {
		if isTensor(init) {
			types = append(types, init.Type())
		}
	}
	return types
}

// withBody gives a new op its body, unless build is nil.
func withBody[T ir.View](site ir.Site, view T, build BodyFunc) T {
	if op := view.Operation(); build != nil {
		addBody(site, op.Regions()[0], op.Operands(), build)
	}
	return view
}

// Generic builds a linalg.generic. A nil body leaves its region empty.
func Generic(b ir.Site, inputs, inits []*ir.Value, maps []*affine.Map, loops []IteratorType, body BodyFunc) GenericOp {
	return withBody(b, NewGeneric(b, ResultTypes(inits...), inputs, inits, maps, loops), body)
}

// Map builds a linalg.map. A nil body leaves its region empty.
func Map(b ir.Site, inputs []*ir.Value, init *ir.Value, body BodyFunc) MapOp {
	return withBody(b, NewMap(b, ResultTypes(init), inputs, init), body)
}

// Reduce builds a linalg.reduce. A nil body leaves its region empty.
func Reduce(b ir.Site, inputs, inits []*ir.Value, dimensions []int64, body BodyFunc) ReduceOp {
	return withBody(b, NewReduce(b, ResultTypes(inits...), inputs, inits, dimensions), body)
}

// Transpose builds a linalg.transpose.
func Transpose(b ir.Site, input, init *ir.Value, permutation []int64) TransposeOp {
	return NewTranspose(b, ResultTypes(init), input, init, permutation)
}

// Broadcast builds a linalg.broadcast.
func Broadcast(b ir.Site, input, init *ir.Value, dimensions []int64) BroadcastOp {
	return NewBroadcast(b, ResultTypes(init), input, init, dimensions)
}

// Fill builds a linalg.fill.
func Fill(b ir.Site, value, init *ir.Value) FillOp {
	return NewFill(b, ResultTypes(init), []*ir.Value{value}, []*ir.Value{init})
}

// Named builds any named op, such as &MatmulKind, with the body that the given properties imply.
func Named(b ir.Site, kind *ir.OpKind, inputs []*ir.Value, init *ir.Value, attrs ...ir.NamedAttr) NamedOp {
	s := ir.Begin(b, kind).Returns(ResultTypes(init)...).Group(inputs...).Group(init).EmptyRegions(1)
	for _, attr := range attrs {
		s.SetAttr(attr.Name, attr.Value)
	}
	setDefaultMaps(s)
	op := NamedOp{StructuredOp{s.Finish()}}
	op.BuildRegions(b)
	return op
}

// setDefaultMaps stores the maps of an op that may be given others, as MLIR does.
func setDefaultMaps(s *ir.State) {
	if i := s.Kind.Def().PropIndex("indexing_maps"); i >= 0 && s.Props[i] == nil && len(s.Operands) > 0 {
		if s.Kind == &ElementwiseKind {
			s.Props[i] = ir.MapList.Make(identityMaps(s.Operands))
		} else {
			s.Props[i] = ir.MapList.Make(definitionOf(s.Kind).indexing)
		}
	}
}

func identityMaps(operands []*ir.Value) []*affine.Map {
	maps := make([]*affine.Map, len(operands))
	for i := range maps {
		maps[i] = affine.Identity(rankOf(operands[len(operands)-1]))
	}
	return maps
}

// BuildRegions builds the body. If the operands' types allow none, the verifier will say why.
func (op NamedOp) BuildRegions(b ir.Site) { op.buildInto(b, op.Regions()[0]) }

func (op NamedOp) buildInto(b ir.Site, region *ir.Region) (problem string) {
	return definitionOf(op.Kind()).configured(op.prop).build(b, region, op.Operands())
}

// BuildRegions builds the body, and stores the maps.
func (op MatmulLike) BuildRegions(b ir.Site) {
	op.SetAttr("indexing_maps", ir.MapList.Make(op.IndexingMaps()))
	op.NamedOp.BuildRegions(b)
}

// BuildRegions builds the body.
func (op Rearrangement) BuildRegions(b ir.Site) { withBody(b, op, firstArg) }

func firstArg(args []*ir.Value) []*ir.Value { return args[:min(1, len(args))] }

// CloneWith builds a copy of op on other operands, which have the same element types.
func CloneWith(b ir.Site, op Structured, operands []*ir.Value) Structured {
	s := ir.BeginLike(b, op.Operation()).Returns(ResultTypes(operands[len(op.Inputs()):]...)...)
	copy(s.Operands, operands)
	clone := StructuredOp{s.Finish()}
	ir.BuilderOf(b).CloneRegion(op.Body().Region(), clone.Regions()[0], nil, nil)
	return clone.view()
}
