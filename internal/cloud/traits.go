package cloud

// Traits are a cloud's constant facts.
type Traits struct {
	// Name is the Provider of its sites and resources, and HyperShift's platform type.
	Name string
	// IdentityCondition is the type of the condition that CheckCredentials returns.
	IdentityCondition string
	// CredentialsFlag is the flag that a message suggests for credentials, without its dashes.
	CredentialsFlag string
	// RequiredFlags are those that hypershift destroy cluster insists on.
	RequiredFlags []string
	// TimeoutFlag is that command's name for --infra-timeout, if it has one.
	TimeoutFlag string
	// SingleFlags are the flags that describe one cluster, and so cannot go with several targets.
	SingleFlags []string
}
