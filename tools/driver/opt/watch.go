package opt

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/strata-compiler/strata/ir/pass"
)

// A selection is some passes, or all.
type selection struct {
	all   bool
	names []string
}

func (s selection) isSet() bool { return s.all || len(s.names) > 0 }

func (s selection) has(name string) bool { return s.all || slices.Contains(s.names, name) }

// printAround is the hook that prints the IR before and after passes.
func (j *job) printAround(event pass.Event, run func() error) error {
	name := event.Pass.Name
	if j.before.has(name) {
		j.dump(event, "Before "+title(name))
	}
	err := run()
	switch {
	case !j.after.has(name):
	case err != nil:
		j.dump(event, "After "+title(name)+" Failed")
	default:
		j.dump(event, "After "+title(name))
	}
	return err
}

// title turns "symbol-dce" into "SymbolDce", which stands where MLIR names the pass's class.
func title(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return r == '-' })
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, "")
}

func (j *job) dump(event pass.Event, moment string) {
	for _, op := range event.Targets() {
		options := j.printing
		options.LocalScope = options.LocalScope || op != event.Root
		fmt.Fprintf(os.Stderr, "// -----// IR Dump %s (%s) //----- //\n", moment, event.Pass.Name)
		if err := j.print(os.Stderr, op, options); err != nil {
			j.batch.Printer.Error(err)
		}
		fmt.Fprintln(os.Stderr)
	}
}

// A clock adds up wall time by name, in order of first use.
type clock struct {
	names []string
	spent []time.Duration
}

func (c *clock) time(name string, run func() error) error {
	i := slices.Index(c.names, name)
	if i < 0 {
		i, c.names, c.spent = len(c.names), append(c.names, name), append(c.spent, 0)
	}
	defer func(start time.Time) { c.spent[i] += time.Since(start) }(time.Now())
	return run()
}

func (c *clock) write(w io.Writer) {
	var total time.Duration
	for _, spent := range c.spent {
		total += spent
	}
	rule := "===" + strings.Repeat("-", 73) + "==="
	fmt.Fprintf(w, "%s\n%54s\n%[1]s\n", rule, "... Execution time report ...")
	fmt.Fprintf(w, "  Total Execution Time: %.4f seconds\n\n  ----Wall Time----  ----Name----\n", total.Seconds())
	row := func(name string, spent time.Duration) {
		fmt.Fprintf(w, "  %8.4f (%5.1f%%)  %s\n", spent.Seconds(), 100*float64(spent)/float64(max(total, 1)), name)
	}
	for i, name := range c.names {
		row(name, c.spent[i])
	}
	row("Total", total)
}
