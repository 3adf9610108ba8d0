package pass

import (
	"runtime/debug"

	"github.com/golang/glog"

	"github.com/strata-compiler/strata/ir"
)

// A Manager reads and runs pipelines.
type Manager struct {
	Dialects ir.Registry
	// Passes are those that a textual pipeline can name.
	Passes []Entry
	Verify Verification
	// Hooks see the IR between passes. With any, each pass finishes everywhere before the next starts.
	Hooks []Hook
	// Unsplit gives local passes whole modules, so that each stops at its first error, as MLIR's do.
	Unsplit bool
	// Report, if set, receives warnings and remarks, in an order that does not depend on threads.
	Report func(*ir.Diagnostic)
}

// Verification says when the manager verifies what passes have changed.
type Verification uint8

// VerifySteps verifies after each pass, but treats a named pipeline as one.
const (
	VerifySteps Verification = iota
	VerifyEveryPass
	VerifyNever
)

// A Hook wraps each pass: it must call run once, and return its error or one of its own. It runs on the goroutine that
// called [Manager.Run]. It does not see the passes that other passes run.
type Hook func(event Event, run func() error) error

// An Event is one pass about to run.
type Event struct {
	Pass Info
	// Root is what the whole pipeline runs on.
	Root *ir.Op
	step *Step
}

// Targets returns the ops that the pipeline gives to the pass: the root, or those that nesting selects.
func (e Event) Targets() []*ir.Op { return targets(nil, e.step, e.Root) }

func targets(found []*ir.Op, step *Step, op *ir.Op) []*ir.Op {
	if !descends(step, op) {
		return append(found, op)
	}
	for _, child := range children(op) {
		switch {
		case !step.accepts(child):
		case step.isNest():
			found = targets(found, &step.steps[0], child)
		default:
			found = append(found, child)
		}
	}
	return found
}

// Run runs steps on root, which must be valid. After an error, the IR may not be.
func (m *Manager) Run(root *ir.Op, steps ...Step) error {
	ctx := Context{manager: m, scratch: new([]any)}
	defer ctx.flush()
	steps = plan(steps, m.Verify)
	if len(m.Hooks) == 0 {
		return ctx.run(steps, root)
	}
	return eachPass(steps, func(pass *instance, alone Step) error {
		run := func() error {
			defer ctx.flush()
			return ctx.run([]Step{alone}, root)
		}
		for i := len(m.Hooks) - 1; i >= 0 && !pass.isCheck; i-- {
			inner := run
			run = func() error { return m.Hooks[i](Event{pass.Info, root, &alone}, inner) }
		}
		return run()
	})
}

// eachPass visits each pass with a step that holds only it, inside the nests that it was in.
func eachPass(steps []Step, visit func(pass *instance, alone Step) error) (err error) {
	for i := 0; i < len(steps) && err == nil; i++ {
		if step := steps[i]; step.pass != nil {
			err = visit(step.pass, step)
		} else {
			err = eachPass(step.steps, func(pass *instance, alone Step) error {
				return visit(pass, Step{on: step.on, steps: []Step{alone}})
			})
		}
	}
	return err
}

func (ctx *Context) flush() {
	if report := ctx.manager.Report; report != nil {
		for _, d := range ctx.reports {
			report(d)
		}
	}
	ctx.reports = nil
}

// runPass runs one pass on op, and verifies the result.
func (ctx *Context) runPass(step *Step, op *ir.Op) (err error) {
	pass := step.pass
	defer func() {
		cause := recover()
		if limit, ok := cause.(ir.TooLarge); ok {
			err = limit.Diagnostic
		} else if cause != nil {
			if glog.V(1) {
				glog.Infof("%s", debug.Stack())
			}
			err = ir.Errorf(op.Loc(), "internal error: pass '%s' crashed on %s: %v", pass.Name, describe(op), cause).
				Notef(ir.Loc{}, "this is a bug in the pass; -v=1 shows where")
		}
	}()
	if bool(glog.V(1)) && !pass.isCheck {
		glog.Infof("running %s on %s", pass.Name, describe(op))
	}
	block := op.Block()
	ctx.pass, ctx.unchanged = pass, false
	if err := pass.run(ctx, op); err != nil {
		return located(err, op)
	}
	if op.IsErased() && block == nil {
		return op.Errorf("cannot be replaced by '%s' unless it is in a module", pass.Name)
	}
	if ctx.unchanged {
		return nil
	}
	// Other ops are released once they have been through all the passes that are fused.
	if ctx.noteChange(); op.Has(ir.SymbolTable) {
		ir.ReleaseErased(op)
	}
	if step.unverified {
		return nil
	}
	ctx.unproven = pass
	if !op.IsErased() {
		return blame(pass, ir.Verify(op, ctx.Dialects()...))
	}
	for replacement := range block.Ops() {
		if err := ir.Verify(replacement, ctx.Dialects()...); err != nil {
			return blame(pass, err)
		}
	}
	return nil
}

func (ctx *Context) noteChange() {
	ctx.changed = true
	ctx.analyses.Clear()
}

// located puts an error that has no location at op.
func located(err error, op *ir.Op) error {
	if all := ir.Diagnostics(err, op.Loc()); len(all) == 1 {
		return all[0]
	}
	return err
}

// blame says whose fault it is that the IR no longer verifies. MLIR's tests match a single pass's error exactly.
func blame(pass *instance, err error) error {
	if pass.isCheck {
		for _, d := range ir.Diagnostics(err, ir.Loc{}) {
			d.Message = "internal error: pipeline '" + pass.Name + "' made invalid IR: " + d.Message
			d.Notef(ir.Loc{}, "--verify-each stops at the pass that is at fault")
		}
	}
	return err
}

func describe(op *ir.Op) string {
	if name, ok := ir.SymbolName(op); ok {
		return "'" + op.Name() + "' @" + name
	}
	return "'" + op.Name() + "'"
}
