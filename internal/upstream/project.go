package upstream

import (
	"slices"
	"strings"
)

// sharedDomains are those beneath which many projects have their own name.
var sharedDomains = []string{"k8s", "x-k8s", "kubernetes", "openshift", "redhat", "github", "coreos"}

// Project names whoever an API group or a finalizer's domain belongs to. It is spelled so that
// external-secrets.io and secretstore.externalsecrets.io agree, and is empty for a single word.
func Project(domain string) string {
	labels := strings.Split(strings.ToLower(domain), ".")
	if len(labels) < 2 {
		return ""
	}
	i := len(labels) - 2
	for i > 0 && (slices.Contains(sharedDomains, labels[i]) || labels[i] == "sigs") {
		i--
	}
	return strings.ReplaceAll(labels[i], "-", "")
}

// FinalizerProject is the Project of a finalizer's domain. It is empty for a name such as widget.cleanup, which has none.
func FinalizerProject(finalizer string) string {
	domain, _, _ := strings.Cut(finalizer, "/")
	if last := domain[strings.LastIndex(domain, ".")+1:]; slices.Contains([]string{"cleanup", "finalizer", "finalizers", "delete"}, strings.ToLower(last)) {
		return ""
	}
	return Project(domain)
}
