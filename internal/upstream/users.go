package upstream

// The user names under which the API server sees those who delete on behalf of others.
const (
	CollectorUser = "system:serviceaccount:kube-system:generic-garbage-collector"
	// ControllerManagerUser stands for all of Kubernetes' controllers where they have no credentials of their own.
	ControllerManagerUser = "system:kube-controller-manager"
	// SweeperUsers is a regular expression for the usual service accounts of Kubernetes' collector and namespace
	// controller, Flux, Argo CD and the ManifestWork agent. They delete what they find, and reconcile no owner of it.
	SweeperUsers = ":(generic-garbage-collector|namespace-controller|kustomize-controller|helm-controller|" +
		"[^:]*argocd-(application-controller|server|manager)|klusterlet-work-sa)$"
)
