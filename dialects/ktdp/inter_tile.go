package ktdp

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/intset"
)

var interTileProduceOp = ir.OpDef{
	Name: "ktdp.inter_tile_produce",
	Doc:  "Runs its region on the producer cores of each group, and publishes what that yields without waiting.",
	Example: `%future = ktdp.inter_tile_produce producer_tiles_per_group = affine_set<(i)[g] : (i - g * 4 == 0)>
    -> <(tensor<64xf16>), groups = affine_set<(g) : (g >= 0, -g + 7 >= 0)>> {
^bb0(%group: index):
  ktdp.yield_partial %mine : tensor<64xf16>
}`,
	Results: []ir.ValueDef{{Name: "future", Type: &tileFuture}},
	Props:   []ir.PropDef{{Name: "producer_tiles_per_group", Attr: &ir.SetProp}},
	Regions: []ir.RegionDef{{Name: "body", OneBlock: true}},
	Flags:   ir.RecursiveEffects | ir.SingleBlock | ir.NeverMerge, // A future has one use.
	Format:  "`producer_tiles_per_group` `=` $producer_tiles_per_group attr-dict `` custom<OlderPartialTypes>() `->` type($future) $body",
}

// olderPartialTypes skips the ": types" that once repeated what the future's type says.
var olderPartialTypes = asm.Directive{
	Parse: func(p *asm.Parser, _ []*asm.Field) { p.OptionalColonTypes() },
	Print: func(*asm.Printer, *ir.Op, []*asm.Field) {},
}

// Directive implements asm.DirectiveProvider.
func (Dialect) Directive(name string) *asm.Directive {
	if name == "OlderPartialTypes" {
		return &olderPartialTypes
	}
	return nil
}

// FutureType returns the type of the future.
func (op InterTileProduceOp) FutureType() *TileFutureType { return op.Type().(*TileFutureType) }

// Verify implements ir.Verifier.
func (op InterTileProduceOp) Verify() error {
	if args := op.Body().Args(); len(args) != 1 || args[0].Type() != ir.Index {
		return op.Errorf("producer region must take a single `index` group-id argument")
	}
	if err := verifyTileSet(op.Op, "producer_tiles_per_group", op.ProducerTilesPerGroup()); err != nil {
		return err
	}
	if pair := firstOverlap(op.FutureType().Groups(), op.ProducerTilesPerGroup()); pair != nil {
		return op.Errorf("producer_tiles_per_group for groups %d and %d are not disjoint", pair[0], pair[1])
	}
	return nil
}

func verifyTileSet(op *ir.Op, name string, tiles *affine.Set) error {
	if tiles.NumSymbols() != 1 {
		return op.Errorf("`%s` must have exactly one symbol (the group index g)", name)
	}
	if tiles.NumDims() != 1 {
		return op.Errorf("`%s` must have exactly one dimension (the tile id i)", name)
	}
	return nil
}

// firstOverlap returns the first two groups that share a tile, or nil if there are none or the sets are unbounded.
func firstOverlap(groups, tiles *affine.Set) (pair []int64) {
	shared := intset.New(3)
	first, second, tile := affine.Unit(0), affine.Unit(1), affine.Unit(2)
	for _, group := range [...]affine.Linear{first, second} {
		if shared.AddSet(groups, []affine.Linear{group}) != nil || shared.AddSet(tiles, []affine.Linear{tile, group}) != nil {
			return nil
		}
	}
	shared.AddLess(first, second)
	if shared.Each(1, func(point []int64) bool { pair = slices.Clone(point[:2]); return false }) != nil {
		return nil
	}
	return pair
}

// VerifyRegions implements ir.RegionVerifier.
func (op InterTileProduceOp) VerifyRegions() error {
	yield, partials := op.Body().Entry().Last(), op.FutureType().Partials()
	if !ir.Is[YieldPartialOp](yield) {
		return op.Errorf("producer region must end with ktdp.yield_partial")
	}
	if len(yield.Operands()) != len(partials) {
		return op.Errorf("yield_partial yields %d values but the future carries %d partial type(s)", len(yield.Operands()), len(partials))
	}
	for i, v := range yield.Operands() {
		if v.Type() != partials[i] {
			return op.Errorf("yield_partial operand #%d type %v does not match future partial type %v", i, v.Type(), partials[i])
		}
	}
	return nil
}

// A Delivery is an op at which the consumer cores of each group wait for a future.
type Delivery interface {
	ir.View
	Future() *ir.Value
	FutureType() *TileFutureType
	ConsumerTilesPerGroup() *affine.Set
	// ProducerDependencyPerConsumer is nil if each consumer waits for all its group's producers.
	ProducerDependencyPerConsumer() *affine.Set
}

type delivering struct{ *ir.Op }

// FutureType implements Delivery.
func (op delivering) FutureType() *TileFutureType { return op.Operand(0).Type().(*TileFutureType) }

func (op delivering) verifyResults() error {
	if !haveTypes(op.Results(), op.FutureType().Partials()) {
		return op.Errorf("failed to verify that result types must match future partial types; to drop a unit dimension, follow the op with tensor.collapse_shape")
	}
	return nil
}

func haveTypes(values []*ir.Value, types []ir.Type) bool {
	return slices.EqualFunc(values, types, func(v *ir.Value, t ir.Type) bool { return v.Type() == t })
}

var delivery = ir.OpDef{
	Embed:   delivering{},
	Results: []ir.ValueDef{{Name: "results", Type: &ir.AnyRankedTensor, Arity: ir.Variadic}},
	Props: []ir.PropDef{
		{Name: "consumer_tiles_per_group", Attr: &ir.SetProp},
		{Name: "producer_dependency_per_consumer", Attr: &ir.SetProp, Optional: true},
	},
}

var interTileReduceOp = ir.OpDef{
	Name: "ktdp.inter_tile_reduce",
	Doc:  "Gives each consumer core its sources' partials, combined by the region in any order.",
	Example: `%sum = ktdp.inter_tile_reduce(%future) consumer_tiles_per_group = affine_set<(i)[g] : (i - g * 4 == 0)>,
    identity(%zero : tensor<64xf16>) : <(tensor<64xf16>), groups = affine_set<(g) : (g == 0)>> -> tensor<64xf16> {
^bb0(%a: tensor<64xf16>, %b: tensor<64xf16>):
  %s = arith.addf %a, %b : tensor<64xf16>
  ktdp.yield_reduced %s : tensor<64xf16>
}`,
	Like:     &delivery,
	Operands: []ir.ValueDef{{Name: "future", Type: &tileFuture}, {Name: "identity", Type: &ir.AnyRankedTensor, Arity: ir.Variadic}},
	Regions:  []ir.RegionDef{{Name: "combiner", OneBlock: true}},
	Flags:    ir.RecursiveEffects | ir.SingleBlock,
	Format: "`(` $future `)` `consumer_tiles_per_group` `=` $consumer_tiles_per_group `,` " +
		"(`producer_dependency_per_consumer` `=` $producer_dependency_per_consumer^ `,`)? " +
		"`identity` `(` ($identity^ `:` type($identity))? `)` attr-dict `:` type($future) `->` type($results) $combiner",
}

// Verify implements ir.Verifier.
func (op InterTileReduceOp) Verify() error {
	if err := op.verifyResults(); err != nil {
		return err
	}
	partials, args := op.FutureType().Partials(), op.Combiner().Args()
	if !haveTypes(op.Identity(), partials) {
		return op.Errorf("failed to verify that identity types must match result types")
	}
	if len(args) != 2*len(partials) {
		return op.Errorf("reducer region must take 2*%d arguments, got %d", len(partials), len(args))
	}
	for i, t := range partials {
		if args[i].Type() != t || args[len(partials)+i].Type() != t {
			return op.Errorf("reducer region argument pair #%d must both have partial type %v", i, t)
		}
	}
	return verifyTileSet(op.Op, "consumer_tiles_per_group", op.ConsumerTilesPerGroup())
}

// VerifyRegions implements ir.RegionVerifier.
func (op InterTileReduceOp) VerifyRegions() error {
	yield, partials := op.Combiner().Entry().Last(), op.FutureType().Partials()
	if !ir.Is[YieldReducedOp](yield) {
		return op.Errorf("reducer region must end with ktdp.yield_reduced")
	}
	if len(yield.Operands()) != len(partials) {
		return op.Errorf("yield_reduced yields %d values but expected %d", len(yield.Operands()), len(partials))
	}
	for i, v := range yield.Operands() {
		if v.Type() != partials[i] {
			return op.Errorf("yield_reduced operand #%d type %v must match partial type %v", i, v.Type(), partials[i])
		}
	}
	return nil
}

var interTileConsumeOp = ir.OpDef{
	Name: "ktdp.inter_tile_consume",
	Doc:  "Gives each consumer core the partials of its one source.",
	Example: `%x = ktdp.inter_tile_consume(%future) consumer_tiles_per_group = affine_set<(i)[g] : (i - g * 4 - 1 == 0)>
    : <(tensor<64xf16>), groups = affine_set<(g) : (g == 0)>> -> tensor<64xf16>`,
	Like:     &delivery,
	Operands: []ir.ValueDef{{Name: "future", Type: &tileFuture}},
	Flags:    ir.NoEffect,
	Format: "`(` $future `)` `consumer_tiles_per_group` `=` $consumer_tiles_per_group " +
		"(`,` `producer_dependency_per_consumer` `=` $producer_dependency_per_consumer^)? attr-dict `:` type($future) `->` type($results)",
}

// Verify implements ir.Verifier.
func (op InterTileConsumeOp) Verify() error {
	if err := op.verifyResults(); err != nil {
		return err
	}
	if err := verifyTileSet(op.Op, "consumer_tiles_per_group", op.ConsumerTilesPerGroup()); err != nil {
		return err
	}
	return VerifyDependency(op)
}

// VerifyDependency checks the dims and symbols of a delivery's dependency set, if it has one.
func VerifyDependency(op Delivery) error {
	switch set := op.ProducerDependencyPerConsumer(); {
	case set == nil:
	case set.NumSymbols() != 1 && set.NumSymbols() != 2:
		return op.Operation().Errorf("`producer_dependency_per_consumer` must have one symbol (c) or two symbols (c, g)")
	case set.NumDims() != 1:
		return op.Operation().Errorf("`producer_dependency_per_consumer` must have exactly one dimension (the producer tile id p)")
	}
	return nil
}

var yielding = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "values", Type: &ir.AnyRankedTensor, Arity: ir.Variadic}},
	Flags:    ir.Pure | ir.Terminator,
	Format:   "($values^ `:` type($values))? attr-dict",
}

var yieldPartialOp = ir.OpDef{
	Name:    "ktdp.yield_partial",
	Doc:     "Gives a producer's contribution.",
	Example: "ktdp.yield_partial %mine : tensor<64xf16>",
	Like:    &yielding,
	Traits:  []ir.Trait{ir.HasParent{"ktdp.inter_tile_produce"}},
}

var yieldReducedOp = ir.OpDef{
	Name:    "ktdp.yield_reduced",
	Doc:     "Gives the combination of two contributions.",
	Example: "ktdp.yield_reduced %sum : tensor<64xf16>",
	Like:    &yielding,
	Traits:  []ir.Trait{ir.HasParent{"ktdp.inter_tile_reduce"}},
}
