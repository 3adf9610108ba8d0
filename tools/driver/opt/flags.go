package opt

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/tools/driver/cli"
	"github.com/strata-compiler/strata/tools/driver/input"
)

const usage = `Usage: %[1]s [FLAG | PASS]... [FILE]

Reads MLIR from FILE or standard input, verifies it, runs passes in the order given, and prints it.
Each pass is a flag, and its options are the flag's value:

  %[1]s kernel.mlir --canonicalize='top-down=false max-iterations=2' --cse`

func (j *job) command() *cli.Command {
	return &cli.Command{Name: j.Name, Usage: fmt.Sprintf(usage, j.Name), Dynamic: passFlags{j}, Sections: []cli.Section{
		{Title: "Input", Flags: input.Flags(&j.parsing)},
		{Title: "Passes", Flags: []cli.Flag{
			cli.Show("list-passes", j.listPasses, "print every pass and named pipeline, with its options"),
			cli.Show("show-dialects", j.showDialects, "print the dialects"),
			cli.String("pass-pipeline", "TEXT", &j.pipeline, "run a nested pipeline, such as 'builtin.module(func.func(cse))'"),
			cli.String("p", "TEXT", &j.pipeline, ""),
			{Name: "verify-each", Set: j.setVerifyEach, Help: "verify after every pass, even inside a named pipeline; =false verifies only the input"},
		}},
		{Title: "Output", Flags: []cli.Flag{
			j.batch.OutputFlag(),
			cli.Bool("mlir-print-op-generic", &j.printing.Generic, "print every op in the generic form"),
			cli.Bool("mlir-print-debuginfo", &j.printing.DebugInfo, "print locations"),
			cli.Bool("mlir-print-local-scope", &j.printing.LocalScope, "print attributes and types in place, with no aliases"),
			cli.Count("mlir-elide-elementsattrs-if-larger", &j.elideAbove, "leave out constants of more than N elements"),
		}},
		{Title: "Watching passes, on standard error", Flags: []cli.Flag{
			{Name: "mlir-print-ir-before", Arg: "PASS,...", Set: j.addPasses(&j.before), Help: "print the IR before these passes"},
			{Name: "mlir-print-ir-after", Arg: "PASS,...", Set: j.addPasses(&j.after), Help: "print the IR after these passes"},
			cli.Bool("mlir-print-ir-before-all", &j.before.all, "print the IR before every pass"),
			cli.Bool("mlir-print-ir-after-all", &j.after.all, "print the IR after every pass"),
			cli.Bool("mlir-timing", &j.timing, "print the time that each pass takes"),
			cli.Bool("dump-pass-pipeline", &j.dumpPipeline, "print the pipeline, with every option's value"),
		}},
		j.batch.TestingFlags(),
	}}
}

func (j *job) setVerifyEach(value string) error {
	on, err := cli.ParseBool(value)
	if j.manager.Verify = pass.VerifyNever; on {
		j.manager.Verify = pass.VerifyEveryPass
	}
	return err
}

func (j *job) addPasses(to *selection) func(string) error {
	return func(names string) error {
		for name := range strings.SplitSeq(names, ",") {
			entry, err := j.manager.Find(name)
			if err != nil {
				return err
			}
			if entry.Info().IsPipeline {
				return errors.New("'" + name + "' is a pipeline; name one of its passes, which --dump-pass-pipeline lists")
			}
			to.names = append(to.names, entry.Info().Name)
		}
		return nil
	}
}

// passFlags makes a flag of each pass and named pipeline.
type passFlags struct{ *job }

func (f passFlags) Names() []string { return f.manager.Names() }

func (f passFlags) Flag(name string) func(string) error {
	entry := f.manager.Lookup(name)
	if entry == nil {
		return nil
	}
	return func(options string) error {
		step, err := entry.Configure(options)
		f.steps = append(f.steps, step)
		return err
	}
}

func (j *job) showDialects(w io.Writer) {
	var names []string
	for _, dialect := range j.Dialects {
		names = append(names, dialect.Name())
	}
	slices.Sort(names)
	fmt.Fprintln(w, "Available Dialects:", strings.Join(names, ","))
}

func (j *job) listPasses(w io.Writer) {
	entries := slices.SortedFunc(slices.Values(j.Passes), func(a, b pass.Entry) int {
		return strings.Compare(a.Info().Name, b.Info().Name)
	})
	for _, title := range []string{"Passes:", "Pass Pipelines:"} {
		fmt.Fprintln(w, title)
		for _, entry := range entries {
			if entry.Info().IsPipeline == (title != "Passes:") {
				describePass(w, entry)
			}
		}
	}
}

func describePass(w io.Writer, entry pass.Entry) {
	info := entry.Info()
	summary, _, _ := strings.Cut(info.Doc, "\n\n")
	for _, alias := range info.Aliases {
		summary += " Also --" + alias + "."
	}
	cli.WriteEntry(w, "  --"+info.Name, summary)
	for _, option := range entry.Options() {
		if option.Value != "" && option.Value != "{}" {
			option.Help += " (default " + option.Value + ")"
		}
		cli.WriteEntry(w, "      "+option.Name+"=<"+option.Type+">", option.Help)
	}
}
