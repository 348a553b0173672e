// Package shell builds commands that are safe to paste into a POSIX shell.
package shell

import (
	"slices"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/upstream"
)

// Quote makes one shell word of any text. Characters that a terminal would act
// on are replaced, since quoting protects only against the shell.
func Quote(word string) string {
	if word != "" && word[0] != '=' && !strings.ContainsFunc(word, special) {
		return word
	}
	word = strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return unicode.ReplacementChar
	}, word)
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

func special(r rune) bool {
	plain := 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9'
	return !plain && !strings.ContainsRune("-_./:=,@+", r)
}

// Join quotes the words of a command.
func Join(words ...string) string {
	return strings.Join(lo.Map(words, func(word string, _ int) string { return Quote(word) }), " ")
}

// Commands builds commands that reach the same cluster as the current run.
// The zero value uses the current context.
type Commands struct {
	// Self is how the user started this program, such as kubectl teardown.
	Self []string
	// Connection holds flags such as --context.
	Connection []string
	// Records holds flags such as --record-dir, for the commands that read records.
	Records []string
}

// Kubectl builds a kubectl command. Name objects with Object.
func (c Commands) Kubectl(args ...string) string { return c.build([]string{"kubectl"}, args) }

// Teardown builds a command of this program. Name objects with Object.
func (c Commands) Teardown(args ...string) string {
	return c.build(lo.CoalesceSliceOrEmpty(c.Self, []string{"teardown"}), args)
}

// WithRecords is Teardown for a command that must find the current run's records.
func (c Commands) WithRecords(args ...string) string {
	return c.Teardown(slices.Concat(args, c.Records)...)
}

// KubectlOn builds "kubectl VERB TYPE/NAME -n NAMESPACE ARGS".
func (c Commands) KubectlOn(verb string, ref v1alpha1.Ref, args ...string) string {
	return c.Kubectl(slices.Concat([]string{verb}, Object(ref), args)...)
}

// VerbOn returns the verb of a command that KubectlOn built for an object, and nothing for any other command.
func VerbOn(command string, ref v1alpha1.Ref) string {
	rest, isKubectl := strings.CutPrefix(command+" ", "kubectl ")
	if verb, rest, _ := strings.Cut(rest, " "); isKubectl && strings.HasPrefix(rest, Join(Object(ref)...)+" ") {
		return verb
	}
	return ""
}

// TeardownOn builds "teardown VERB TYPE/NAME -n NAMESPACE ARGS".
func (c Commands) TeardownOn(verb string, ref v1alpha1.Ref, args ...string) string {
	return c.Teardown(slices.Concat([]string{verb}, Object(ref), args)...)
}

// A plugin takes no flags before its name, and no command takes them after "--".
func (c Commands) build(program, args []string) string {
	end := slices.Index(args, "--")
	if end < 0 {
		end = len(args)
	}
	return Join(slices.Concat(program, args[:end], c.Connection, args[end:])...)
}

// Object names an object as arguments, none of which a name can turn into a flag.
func Object(ref v1alpha1.Ref) []string {
	return append([]string{typeName(ref) + "/" + ref.Name}, Namespace(ref.Namespace)...)
}

// typeName leaves out the group only where kubectl cannot take the word for another
// kind. Cluster, Machine and NodePool keep theirs: other products use those names too.
func typeName(ref v1alpha1.Ref) string {
	kind := ref.GroupKind()
	if short, ok := upstream.UnambiguousShortNames[kind]; ok {
		return short
	}
	switch kind.String() {
	case "PersistentVolumeClaim":
		return "pvc"
	case "PersistentVolume":
		return "pv"
	case "CustomResourceDefinition.apiextensions.k8s.io":
		return "crd"
	case "Deployment.apps", "StatefulSet.apps", "DaemonSet.apps", "APIService.apiregistration.k8s.io", "VolumeAttachment.storage.k8s.io",
		"MutatingWebhookConfiguration.admissionregistration.k8s.io", "ValidatingWebhookConfiguration.admissionregistration.k8s.io":
		return strings.ToLower(kind.Kind)
	default:
		return strings.TrimLeft(strings.ToLower(kind.String()), "-")
	}
}

// Namespace returns the flag that selects a namespace, or nothing for none.
func Namespace(name string) []string {
	switch {
	case name == "":
		return nil
	case strings.HasPrefix(name, "-"):
		return []string{"--namespace=" + name}
	default:
		return []string{"-n", name}
	}
}
