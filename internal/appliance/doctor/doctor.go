// Package doctor looks for what keeps a box from working, and says what to do about it.
package doctor

import (
	"context"
	"fmt"
	"io"
	"strings"
)

// check looks at one thing. The text of a fault says what to do.
type check struct {
	name string
	run  func(context.Context) (found string, fault error)
}

// report runs the checks, prints a line for each, and returns the number of faults.
func report(ctx context.Context, w io.Writer, checks []check) (faults int) {
	const margin = "\n                    "
	for _, check := range checks {
		verdict := "ok"
		text, fault := check.run(ctx)
		if fault != nil {
			verdict, text = "FAULT", fault.Error()
			faults++
		}
		fmt.Fprintf(w, "%-6s %-12s %s\n", verdict, check.name, strings.ReplaceAll(text, "\n", margin))
	}
	return faults
}

// fault is what is wrong, and on a line of its own, the cure.
func fault(cure, format string, args ...any) error {
	return fmt.Errorf("%s\n%s", fmt.Sprintf(format, args...), cure)
}
