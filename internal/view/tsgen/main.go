// Command tsgen writes the client's protocol types from package view and the packages below it,
// and from the table of commands.
//
//	go run ./internal/view/tsgen
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"golang.org/x/tools/go/packages"
)

const (
	viewPath  = "github.com/mandlibox/mandlibox/internal/view"
	outputDir = "web/client/src/api/generated"
)

func main() {
	log.SetFlags(0)
	dir, files, err := generate()
	if err != nil {
		log.Fatal(err)
	}
	if err := write(dir, files); err != nil {
		log.Fatal(err)
	}
}

// generate returns the files by name, and the directory that holds them and nothing else.
func generate() (dir string, files map[string]string, err error) {
	mode := packages.NeedName | packages.NeedTypes | packages.NeedSyntax | packages.NeedModule
	loaded, err := packages.Load(&packages.Config{Mode: mode}, viewPath+"/...")
	if err != nil {
		return "", nil, err
	}
	files = map[string]string{}
	for _, pkg := range loaded {
		if len(pkg.Errors) > 0 {
			return "", nil, pkg.Errors[0]
		}
		if pkg.Name == "main" {
			continue
		}
		dir = filepath.Join(pkg.Module.Dir, outputDir)
		if files[pkg.Name+".ts"], err = translate(pkg.Types, pkg.Syntax); err != nil {
			return "", nil, fmt.Errorf("%s: %w", pkg.Name, err)
		}
	}
	files["commands.ts"] = commands()
	if dir == "" {
		return "", nil, errors.New("run this inside the repository")
	}
	return dir, files, nil
}

func write(dir string, files map[string]string) error {
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o750); err != nil {
		return err
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			return err
		}
	}
	return nil
}
