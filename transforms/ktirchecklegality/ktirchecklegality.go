// Package ktirchecklegality checks the rules of KTIR that involve both an inter-tile produce and its delivery.
package ktirchecklegality

import (
	"errors"
	"slices"

	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
)

// Pass is --ktir-check-legality.
var Pass = pass.Def[struct{}]{
	Name:  "ktir-check-legality",
	Doc:   "Checks that each inter-tile future has one delivery, whose consumers and dependencies fit its producers.",
	Scope: pass.Local,
	Run: func(ctx *pass.Context, root *ir.Op, _ struct{}) error {
		ctx.Unchanged()
		return Check(root)
	},
}

// Check returns the first broken rule of each op inside root. It skips whatever an unbounded set leaves open.
func Check(root *ir.Op) error {
	var errs []error
	ir.Walk(root, func(op *ir.Op) {
		if produce, ok := ir.As[ktdp.InterTileProduceOp](op); ok && !produce.Future().HasOneUse() {
			errs = append(errs, op.Errorf("future result must have exactly one use"))
		} else if delivery, ok := ir.As[ktdp.Delivery](op); ok {
			errs = append(errs, checkDelivery(delivery))
		}
	})
	return errors.Join(errs...)
}

// A rule checks one group of a delivery.
type rule func(op *ir.Op, g *group) error

func checkDelivery(delivery ktdp.Delivery) error {
	produce, ok := ir.DefinedBy[ktdp.InterTileProduceOp](delivery.Future())
	if !ok {
		return nil
	}
	op, malformed := delivery.Operation(), ktdp.VerifyDependency(delivery)
	dependency := delivery.ProducerDependencyPerConsumer()
	if malformed != nil {
		dependency = nil
	}
	groups, err := listGroups(produce, delivery.ConsumerTilesPerGroup(), dependency)
	if err != nil {
		return op.Errorf("cannot be checked: %s; the limit is %d groups, tiles and dependencies in all", err.Error(), maxPoints)
	}
	rules := []rule{consumersProduce, reducesToAllOrOne, sourcesProduce, producersAreSources}
	if ir.Is[ktdp.InterTileConsumeOp](op) {
		rules = []rule{sourceIsNamed, sourceIsSingle, sourcesProduce, producersAreSources}
	}
	for _, check := range rules {
		for i := range groups {
			if err := check(op, &groups[i]); err != nil {
				return err
			}
		}
	}
	return malformed
}

func consumersProduce(op *ir.Op, g *group) error {
	if tile, found := g.consumers.firstOutside(g.producers); found {
		return op.Errorf("consumer_tiles_per_group for group %d is not a subset of producer_tiles_per_group: tile %d produces nothing", g.number, tile)
	}
	return nil
}

func reducesToAllOrOne(op *ir.Op, g *group) error {
	if g.consumers.known && g.producers.known && len(g.consumers.ids) != 1 && !slices.Equal(g.consumers.ids, g.producers.ids) {
		return op.Errorf("group %d has %d consumers of %d producers: reduce-to-subset is unsupported; only all-reduce and reduce-to-one are supported",
			g.number, len(g.consumers.ids), len(g.producers.ids))
	}
	return nil
}

func sourceIsNamed(op *ir.Op, g *group) error {
	if len(g.producers.ids) > 1 && !g.hasDependency {
		return op.Errorf("producer_tiles_per_group for group %d has %d producers, so producer_dependency_per_consumer is required "+
			"to name each consumer tile's single source", g.number, len(g.producers.ids))
	}
	return nil
}

func sourceIsSingle(op *ir.Op, g *group) error {
	for i, sources := range g.sources {
		if len(g.producers.ids) > 1 && sources.known && len(sources.ids) != 1 {
			return op.Errorf("consumer tile %d in group %d depends on %d producers; inter_tile_consume delivers one contribution "+
				"per consumer tile, so exactly one is required", g.consumers.ids[i], g.number, len(sources.ids))
		}
	}
	return nil
}

func sourcesProduce(op *ir.Op, g *group) error {
	for i, sources := range g.sources {
		if tile, found := sources.firstOutside(g.producers); found {
			return op.Errorf("producer_dependency_per_consumer for consumer %d group %d references producer tile %d "+
				"which is not in producer_tiles_per_group", g.consumers.ids[i], g.number, tile)
		}
	}
	return nil
}

func producersAreSources(op *ir.Op, g *group) error {
	all := tiles{known: g.hasDependency && g.consumers.known}
	for _, sources := range g.sources {
		all.ids, all.known = append(all.ids, sources.ids...), all.known && sources.known
	}
	slices.Sort(all.ids)
	if tile, found := g.producers.firstOutside(all); found {
		return op.Errorf("producer_dependency_per_consumer for group %d does not cover producer tile %d (no consumer has it as a dependency)", g.number, tile)
	}
	return nil
}
