package main

import (
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/mandlibox/mandlibox/internal/testing/boxtest"
)

var promise = flag.Bool("promise", false, "add what is new to "+promisedFile)

const promisedFile = "testdata/promised.txt"

// TestPromisesAreKept holds that nothing the manual shows goes or changes: the commands, the flags
// in their help, and package engine. Nor is any of that added by accident.
func TestPromisesAreKept(t *testing.T) {
	offered := append(commands(commandLine()), exports(t, "engine")...)
	text, err := os.ReadFile(promisedFile)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	if *promise {
		promised = slices.Compact(slices.Sorted(slices.Values(slices.Concat(promised, offered))))
		if err := os.WriteFile(promisedFile, []byte(strings.Join(promised, "\n")+"\n"), 0o600); err != nil { //nolint:gosec // the path is a constant
			t.Fatal(err)
		}
	}
	for _, line := range promised {
		if !slices.Contains(offered, line) {
			t.Errorf("promised, but gone or changed: %s", line)
		}
	}
	for _, line := range offered {
		if !slices.Contains(promised, line) {
			t.Errorf("new: %s\nTo keep it for ever, run this test with -promise.", line)
		}
	}
}

// commands has a line for each command, and for each flag in its help with its default.
func commands(c *cobra.Command) []string {
	_, arguments, _ := strings.Cut(c.Use, " ")
	lines := []string{strings.TrimSpace(c.CommandPath() + " " + arguments)}
	c.Flags().VisitAll(func(f *pflag.Flag) {
		if !f.Hidden {
			lines = append(lines, fmt.Sprintf("%s --%s %s %q", c.CommandPath(), f.Name, f.Value.Type(), f.DefValue))
		}
	})
	for _, below := range c.Commands() {
		if !below.Hidden {
			lines = append(lines, commands(below)...)
		}
	}
	return lines
}

// exports has a line for each exported name, field and method of a package.
func exports(t *testing.T, name string) (lines []string) {
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		list := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path)
		list.Env = append(os.Environ(), "CGO_ENABLED=0") // as the program is built, so that this compiles nothing anew
		return os.Open(strings.TrimSpace(boxtest.Run(t, list)))
	})
	p, err := compiled.Import(module + name)
	if err != nil {
		t.Fatal(err)
	}
	for _, member := range p.Scope().Names() {
		lines = append(lines, describe(name, p.Scope().Lookup(member))...)
	}
	return lines
}

func describe(parent string, object types.Object) []string {
	if !object.Exported() {
		return nil
	}
	name := parent + "." + object.Name()
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("%s %s = %s", name, typeText(object.Type()), object.Val().ExactString())}
	case *types.TypeName:
		return describeType(name, object.Type())
	}
	return []string{name + " " + typeText(object.Type())}
}

func describeType(name string, of types.Type) []string {
	lines := []string{name + " " + typeText(of.Underlying())}
	if fields, ok := of.Underlying().(*types.Struct); ok {
		lines[0] = name + " struct"
		for field := range fields.Fields() {
			lines = append(lines, describe(name, field)...)
		}
	}
	for method := range types.NewMethodSet(types.NewPointer(of)).Methods() {
		lines = append(lines, describe(name, method.Obj())...)
	}
	return lines
}

// typeText leaves out the names of a function's parameters, which are free to change.
func typeText(of types.Type) string {
	if f, ok := of.(*types.Signature); ok {
		of = types.NewSignatureType(nil, nil, nil, unnamed(f.Params()), unnamed(f.Results()), f.Variadic())
	}
	return types.TypeString(of, (*types.Package).Name)
}

func unnamed(list *types.Tuple) *types.Tuple {
	var bare []*types.Var
	for v := range list.Variables() {
		bare = append(bare, types.NewParam(token.NoPos, nil, "", v.Type()))
	}
	return types.NewTuple(bare...)
}
