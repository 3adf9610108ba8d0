package run

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/strata-compiler/strata/internal/fileio"
	"github.com/strata-compiler/strata/interp/latency"
)

// A latencyOutput is one --latency flag.
type latencyOutput struct {
	path  string
	write func(*latency.Report, io.Writer) error
}

func (j *job) addLatency(value string) error {
	output, format := latencyOutput{path: "-"}, value
	if extension := filepath.Ext(value); extension != "" {
		output.path, format = value, strings.ToLower(extension[1:])
	}
	switch format {
	case "txt", "text":
		output.write = (*latency.Report).WriteText
	case "json":
		output.write = (*latency.Report).WriteJSON
	case "html":
		output.write = (*latency.Report).WriteHTML
	default:
		return fmt.Errorf("'%s' is not text, json, html, or a file that ends in .txt, .json or .html", value)
	}
	j.latencies = append(j.latencies, output)
	return nil
}

func (j *job) writeLatency(meter *latency.Meter, kernel string) error {
	if meter == nil {
		return nil
	}
	report := meter.Report(kernel, j.printer.File)
	for _, output := range j.latencies {
		if err := fileio.Write(output.path, func(w io.Writer) error { return output.write(report, w) }); err != nil {
			return fmt.Errorf("cannot write the latency: %w", err)
		}
	}
	return nil
}
