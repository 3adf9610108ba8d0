package affinefusion

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// overlaps are what is known of the buffers that a root may overlap.
type overlaps struct {
	// exposed says that the root can be reached in other ways than by its views, and written that it has had a writer.
	exposed, written bool
	// The arguments of a block that are not distinct all overlap the same buffers, so their eldest answers for its kin.
	eldest *ir.Value
	kin    []*ir.Value
	// aliases, and the written ones among them, hold while the graph's exposures are as seen.
	aliases, writtenAliases []*ir.Value
	seen                    int
}

// expose takes note of a new root that can be reached in other ways than by its views.
func (g *graph) expose(root *ir.Value) {
	u := g.usersOf(root)
	u.exposed, g.exposed = true, append(g.exposed, root)
	if g.exposures++; g.IsDistinct(root) {
		return
	}
	if root != nil && root.IsBlockArg() {
		if !g.eldest.Has(root.Block()) {
			g.eldest.Set(root.Block(), root)
		}
		u.eldest = g.eldest.Get(root.Block())
	}
	if eldest := g.usersOf(u.eldest); eldest != u {
		eldest.kin = append(eldest.kin, root)
		return
	}
	if u.kin, g.foreign = []*ir.Value{root}, append(g.foreign, root); len(g.foreign) == 1 {
		for _, other := range g.exposed {
			for _, usage := range g.usersOf(other).all {
				usage.reopen()
			}
		}
	}
}

// aliases returns the buffers in use that may overlap a root: all of them, or at least those that are written.
func (g *graph) aliases(root *ir.Value, all bool) []*ir.Value {
	root = g.usersOf(root).eldest
	u := g.usersOf(root)
	if !u.exposed {
		return u.aliases
	}
	if u.seen != g.exposures {
		mayAlias := func(other *ir.Value) bool { return g.MayAlias(root, other) }
		if u.seen = g.exposures; g.IsDistinct(root) {
			u.aliases = []*ir.Value{root}
			for _, eldest := range where(g.foreign, mayAlias) {
				u.aliases = append(u.aliases, g.usersOf(eldest).kin...)
			}
		} else {
			u.aliases = where(g.exposed, mayAlias)
		}
		u.writtenAliases = where(u.aliases, func(alias *ir.Value) bool { return g.usersOf(alias).written })
	}
	if all {
		return u.aliases
	}
	return u.writtenAliases
}

// anyAliasing reports whether an access of n that may fall on a buffer matches.
func (g *graph) anyAliasing(n *node, buffer *ir.Value, matches func(access) bool) bool {
	root := access{Memref: buffer}.Root()
	aliases := g.aliases(root, true)
	if len(n.usages) < len(aliases) {
		return slices.ContainsFunc(n.usages, func(u *usage) bool { return g.MayAlias(root, u.root) && slices.ContainsFunc(u.distinct, matches) })
	}
	return slices.ContainsFunc(aliases, func(alias *ir.Value) bool { return slices.ContainsFunc(n.under(alias), matches) })
}
