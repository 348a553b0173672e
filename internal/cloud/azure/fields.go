package azure

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxFileSize = 1 << 20

// fields are the top-level keys of a settings file, in lower case. A nil value is not a string.
type fields map[string]*string

func readFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, maxFileSize+1))
	if len(data) > maxFileSize {
		return nil, fmt.Errorf("%s is larger than 1 MiB", path)
	}
	return data, err
}

// parseFields never passes a parser's error on, because those quote the input.
func parseFields(data []byte) (fields, error) {
	data, err := toUTF8(data)
	if err != nil {
		return nil, errors.New("it is neither UTF-8 nor UTF-16")
	}
	// JSON allows tabs and escapes that YAML does not.
	var compact bytes.Buffer
	if json.Compact(&compact, data) == nil {
		data = []byte(strings.NewReplacer(`\\`, `\\`, `\/`, `/`).Replace(compact.String()))
	}
	var document yaml.Node
	if err := yaml.Unmarshal(data, &document); err != nil {
		if line := regexp.MustCompile(`^yaml: (line \d+):`).FindStringSubmatch(err.Error()); line != nil {
			return nil, fmt.Errorf("it is not valid JSON or YAML near %s", line[1])
		}
		return nil, errors.New("it is not valid JSON or YAML")
	}
	if len(document.Content) == 0 {
		return nil, errors.New("it is empty")
	}
	root := document.Content[0]
	if root.Kind != yaml.MappingNode {
		return nil, errors.New("it is not a JSON or YAML object")
	}
	found := fields{}
	for i := 0; i+1 < len(root.Content); i += 2 {
		key, value := strings.ToLower(root.Content[i].Value), root.Content[i+1]
		switch {
		case value.Tag == "!!null":
		case value.Kind == yaml.ScalarNode:
			found[key] = new(strings.TrimSpace(value.Value))
		default:
			found[key] = nil
		}
	}
	return found, nil
}

func toUTF8(data []byte) ([]byte, error) {
	fallback := unicode.UTF8
	switch {
	case len(data) < 2:
	case data[1] == 0:
		fallback = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case data[0] == 0:
		fallback = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(fallback.NewDecoder()), data)
	return data, err
}

func (f fields) get(name string, required bool) (string, error) {
	value, ok := f[strings.ToLower(name)]
	switch {
	case ok && value == nil:
		return "", fmt.Errorf("%s must be a string", name)
	case ok && *value != "":
		return *value, nil
	case required:
		return "", fmt.Errorf("%s is missing or empty", name)
	}
	return "", nil
}
