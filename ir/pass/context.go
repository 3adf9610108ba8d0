package pass

import (
	"fmt"
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// A Context is what a running pass has besides its root. It is for one goroutine, and for one call of Run.
type Context struct {
	manager *Manager
	scratch *[]any // The worker's.

	// These last while a sequence of steps runs on one op.
	analyses ir.Table[ir.Op, []any]
	reports  []*ir.Diagnostic
	changed  bool
	unproven *instance // The latest pass whose change was verified without its surroundings.

	pass      *instance
	unchanged bool
}

// Dialects returns the dialects that the tool knows.
func (ctx *Context) Dialects() ir.Registry { return ctx.manager.Dialects }

// Unchanged says that this call of Run changes nothing, which keeps analyses and spares verification.
func (ctx *Context) Unchanged() { ctx.unchanged = true }

// SetChanged is Unchanged, for a pass that has the answer in hand.
func (ctx *Context) SetChanged(changed bool) { ctx.unchanged = !changed }

// Warnf reports a warning, to which notes may be attached. Errors are returned from Run instead.
func (ctx *Context) Warnf(loc ir.Loc, format string, args ...any) *ir.Diagnostic {
	return ctx.report(ir.SeverityWarning, ir.Errorf(loc, format, args...))
}

// Remarkf reports a remark, to which notes may be attached.
func (ctx *Context) Remarkf(loc ir.Loc, format string, args ...any) *ir.Diagnostic {
	return ctx.report(ir.SeverityRemark, ir.Errorf(loc, format, args...))
}

func (ctx *Context) report(severity ir.Severity, d *ir.Diagnostic) *ir.Diagnostic {
	d.Severity = severity
	ctx.reports = append(ctx.reports, d)
	return d
}

// Parse reads passes such as "cse,canonicalize{top-down=false}", for [Context.Run].
func (ctx *Context) Parse(pipeline string) ([]Step, error) {
	return ctx.manager.ParseSteps(pipeline)
}

// Run runs steps on each of the ops, in parallel, and reports whether any changed. The ops are the root alone, or
// lie inside it, isolated from above and apart from one another. The caller's own verification covers the result.
func (ctx *Context) Run(steps []Step, ops ...*ir.Op) (changed bool, err error) {
	steps = plan(steps, VerifyNever)
	if mayReplace(steps) && slices.ContainsFunc(ops, func(op *ir.Op) bool { return !op.Has(ir.SymbolTable) }) {
		return false, fmt.Errorf("'%s' cannot run a pass that replaces functions", ctx.pass.Name)
	}
	outcomes := make([]outcome, len(ops))
	ctx.fanOut(len(ops), func(inner *Context, i int) { outcomes[i] = inner.finish(inner.run(steps, ops[i]), ops[i]) })
	return ctx.gather(outcomes)
}

// Analysis returns the T of an op, building it unless an earlier pass did and nothing has changed since.
// Each analysis needs a type of its own.
func Analysis[T any](ctx *Context, op *ir.Op, build func(*ir.Op) T) T {
	analysis, ok := find[T](ctx.analyses.Get(op))
	if !ok {
		analysis = build(op)
		ctx.analyses.Set(op, append(ctx.analyses.Get(op), analysis))
	}
	return analysis
}

// Shared returns what build makes, calling it once for all the roots of this step. Use it for what follows from the
// options, such as a set of patterns. A pass has one such value, and must only read it.
func Shared[T any](ctx *Context, build func() T) T {
	ctx.pass.sharedOnce.Do(func() { ctx.pass.shared = build() })
	return ctx.pass.shared.(T)
}

// Scratch returns this worker's one T, which starts as zero and outlives the call. It lets passes reuse a builder's
// slabs or a table's storage from one function to the next.
func Scratch[T any](ctx *Context) *T {
	scratch, ok := find[*T](*ctx.scratch)
	if !ok {
		scratch = new(T)
		*ctx.scratch = append(*ctx.scratch, scratch)
	} else if site, ok := any(scratch).(ir.Site); ok {
		ir.BuilderOf(site).StartJob(ir.Loc{})
	}
	return scratch
}

func find[T any](values []any) (found T, ok bool) {
	for _, value := range values {
		if found, ok = value.(T); ok {
			break
		}
	}
	return found, ok
}
