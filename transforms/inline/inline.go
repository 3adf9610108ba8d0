// Package inline is the inline pass.
package inline

import (
	"errors"
	"math"
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/inlining"
)

// Options are those of MLIR's inliner.
type Options struct {
	DefaultPipeline string `opt:"default-pipeline" help:"the passes that simplify each function before it is inlined; may be empty"`
	OpPipelines     string `opt:"op-pipelines" help:"other passes for some kinds of function, such as func.func(cse)"`
	MaxIterations   uint   `opt:"max-iterations" help:"how often to simplify a function and inline into it"`
	Threshold       uint32 `opt:"inlining-threshold" help:"the largest callee to inline, as a percentage of its caller"`
}

// Pass is inline. A pipeline that simplifies afterwards can take Pass.Defaults and empty DefaultPipeline.
var Pass = pass.Def[Options]{
	Name:     "inline",
	Doc:      "Replaces calls with their callees' bodies, and erases the private functions that this leaves unused.",
	Defaults: Options{DefaultPipeline: "canonicalize", MaxIterations: 4, Threshold: math.MaxUint32},
	Run:      run,
}

// maxGrowth is how many ops may be copied into one function. Calls that double at each level reach it quickly.
const maxGrowth = 1 << 21

// maxDepth is how many callers in turn take over a body, each of which simplifies it again and adds to its locations.
// A longer chain is inlined in pieces of that length, from the outermost inwards.
const maxDepth = 16

type inliner struct {
	*graph
	Options
	inlining.Inliner
	ctx            *pass.Context
	general, byOps []pass.Step
	changed        bool
	// finishing says that no call may be postponed any more.
	finishing bool
}

func run(ctx *pass.Context, root *ir.Op, opts Options) (err error) {
	if !root.Has(ir.SymbolTable) {
		return root.Errorf("was scheduled to run under the inliner, but does not define a symbol table")
	}
	in := inliner{graph: newGraph(root), Options: opts, Inliner: inlining.Inliner{Dialects: ctx.Dialects()}, ctx: ctx}
	if in.general, err = ctx.Parse(opts.DefaultPipeline); err != nil {
		return err
	}
	if in.byOps, err = ctx.Parse(opts.OpPipelines); err != nil {
		return err
	}
	if slices.ContainsFunc(in.byOps, func(step pass.Step) bool { name, _ := step.Nested(); return name == "" }) {
		return errors.New("inline: op-pipelines must name the op of each pipeline, as in func.func(cse)")
	}
	waves := in.waves()
	for _, wave := range waves {
		if err := in.inlineWave(wave); err != nil {
			return err
		}
	}
	// A function that postponed a call may not have been inlined after all.
	in.finishing = true
	for _, wave := range slices.Backward(waves) {
		if err := in.inlineWave(slices.DeleteFunc(wave, func(c *cycle) bool { return c.members[0].dead || !c.members[0].postponed })); err != nil {
			return err
		}
	}
	for _, f := range in.functions {
		if f.dead {
			f.Operation().Erase()
			in.changed = true
		}
	}
	ctx.SetChanged(in.changed)
	return nil
}

// inlineWave simplifies and inlines in turn, since simplifying can make an indirect call direct.
func (in *inliner) inlineWave(active []*cycle) error {
	for round := uint(0); len(active) > 0 && round < max(in.MaxIterations, 1); round++ {
		if err := in.simplify(active); err != nil {
			return err
		}
		var again []*cycle
		for _, c := range active {
			inlined, err := in.inlineCycle(c)
			if err != nil {
				return err
			}
			if inlined {
				again, in.changed = append(again, c), true
			}
		}
		active = again
	}
	return nil
}

func (in *inliner) simplify(cycles []*cycle) error {
	groups := make([][]*ir.Op, len(in.byOps)+1) // The default pipeline's first.
	var referring []*function
	for _, c := range cycles {
		for _, f := range c.members {
			op := f.Operation()
			if f.dead || !op.Has(ir.IsolatedFromAbove) {
				continue
			}
			group := 1 + slices.IndexFunc(in.byOps, func(step pass.Step) bool { name, _ := step.Nested(); return name == op.Name() })
			if groups[group] = append(groups[group], op); len(f.refs) > 0 {
				referring = append(referring, f)
			}
		}
	}
	for i, ops := range groups {
		steps := in.general
		if i > 0 {
			_, steps = in.byOps[i-1].Nested()
		}
		changed, err := in.ctx.Run(steps, ops...)
		if err != nil {
			return err
		}
		in.changed = in.changed || changed
	}
	in.recount(referring)
	return nil
}

// A site is a call, with the inlinings that brought it into its caller.
type site struct {
	call   ir.Call
	caller *function
	from   *history
}

type history struct {
	callee *function
	outer  *history
}

func (h *history) includes(f *function) bool {
	for h != nil && h.callee != f {
		h = h.outer
	}
	return h != nil
}

func (in *inliner) inlineCycle(c *cycle) (inlined bool, err error) {
	var sites []site
	for _, f := range c.members {
		if f.dead = f.dead || f.discardable && f.uses == 0; !f.dead {
			for _, call := range f.calls() {
				sites = append(sites, site{call: call, caller: f})
			}
		}
	}
	for i := 0; i < len(sites); i++ {
		s := sites[i]
		callee := in.chosenCallee(s)
		if callee == nil {
			continue
		}
		var calls []ir.Call
		s.caller.depth = max(s.caller.depth, callee.depth+1)
		isLastUse := callee.hasOneUse()
		s.caller.refer(callee, -1)
		for target, times := range callee.refs {
			s.caller.refer(target, times)
		}
		if isLastUse {
			calls, callee.dead = in.Move(s.call, callee), true
			callee.dropRefs()
		} else if s.caller.grown += countOps(callee.Body()); s.caller.grown <= maxGrowth {
			calls = in.Copy(s.call, callee)
		} else {
			return false, s.call.Operation().Errorf("cannot be inlined: its caller would grow by more than %d ops", maxGrowth)
		}
		from := &history{callee, s.from}
		for _, call := range calls {
			sites = append(sites, site{call, s.caller, from})
		}
		inlined = true
	}
	return inlined, nil
}

// chosenCallee returns the function to inline at a site, or nil.
func (in *inliner) chosenCallee(s site) *function {
	op, target := s.call.Operation(), s.call.CallTarget()
	// The references in a body from another table would mean something else here.
	if s.caller.dead || target == nil || len(target.Nested()) > 0 {
		return nil
	}
	callee := in.resolve(op, target)
	if callee == nil || s.from.includes(callee) || slices.Contains(callee.callees, callee) || slices.Contains(callee.callees, s.caller) {
		return nil
	}
	if callee.depth >= maxDepth && in.mayPostpone(s.caller) {
		s.caller.postponed = true
		return nil
	}
	if in.Threshold != math.MaxUint32 {
		percent := 100 * countOps(callee.Body()) / countOps(s.caller.Body())
		if in.Threshold == 0 || int64(percent) > int64(in.Threshold) {
			return nil
		}
	}
	if !in.IsLegal(s.call, callee) {
		return nil
	}
	return callee
}

func (f *function) hasOneUse() bool { return f.discardable && f.uses == 1 }

// mayPostpone reports whether a function's body is likely to move into its caller, with the calls that it still has.
func (in *inliner) mayPostpone(f *function) bool {
	return !in.finishing && in.Threshold == math.MaxUint32 && f.hasOneUse() && len(f.cycle.members) == 1
}

func countOps(region *ir.Region) (n int) {
	ir.WalkRegion(region, func(*ir.Op) { n++ })
	return n
}
