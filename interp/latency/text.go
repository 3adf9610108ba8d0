package latency

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"
)

// WriteText writes the report as tables. Neighbouring cores that cost the same share a row.
func (r *Report) WriteText(w io.Writer) error {
	const textWidth = 70
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "%s: %s\n%s\n\nCores\tCycles\tCompute\tMemory\tComm\n", printable(r.Kernel), r.Summary(), r.Roofline)
	for _, group := range r.groups() {
		fmt.Fprintf(table, "%s\t%s\t%s\n", group.Name, figure(group.Cycles), counters(group.Cost))
	}
	fmt.Fprintf(table, "\nLines on core %d\tShare\tCompute\tMemory\tComm\tSource\n", r.CriticalCore)
	for _, line := range r.Lines {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", printable(line.Place()), percent(r.Share(line)), counters(line.Critical), printable(shorten(line.Text, textWidth)))
	}
	return table.Flush()
}

// Summary gives the latency and the bottleneck in words.
func (r *Report) Summary() string {
	return fmt.Sprintf("%s cycles (%s us) on core %d of %d; bottleneck: %s", figure(r.Cycles), figure(r.Microseconds), r.CriticalCore, len(r.Cores), r.Bottleneck)
}

func (r *Roofline) String() string {
	if r == nil {
		return "Roofline: none, since the core does no arithmetic"
	}
	intensity := "no global memory"
	if r.Intensity != nil {
		intensity = figure(*r.Intensity) + " flops/byte"
	}
	return fmt.Sprintf("Roofline (%s): %s flops/cycle, which is %s of the ceiling of %s at %s",
		r.Unit, figure(r.Achieved), percent(r.Attainment), figure(r.Ceiling), intensity)
}

// A group is neighbouring cores that cost the same.
type group struct {
	Name string
	Core
}

func (r *Report) groups() (groups []group) {
	for _, core := range r.Cores {
		if last := len(groups) - 1; last >= 0 && groups[last].Cost == core.Cost {
			groups[last].Name = fmt.Sprintf("%d-%d", groups[last].ID, core.ID)
		} else {
			groups = append(groups, group{strconv.Itoa(core.ID), core})
		}
	}
	return groups
}

func counters(c Cost) string {
	return figure(c.Compute()) + "\t" + figure(c.Memory) + "\t" + figure(c.Comm)
}

// figure keeps four significant digits, or all those before the point.
func figure(x float64) string {
	if x >= 1000 {
		x = math.Round(x)
	} else {
		x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 4, 64), 64)
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

// printable keeps a program's text from steering the terminal or the table.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return ' '
	}, text)
}
