#pragma once

#include "CoreMinimal.h"
#include "Engine/World.h"
#include "NearhandConvert.h"
#include "NearhandDetectorComponent.h"
#include "NearhandInteractableComponent.h"

namespace NearhandConvert
{
/** The null handle for no component. One that is not in play gets a handle that no world accepts. */
template <class TComponent> auto HandleOf(const TComponent* Component)
{
	using FHandle = decltype(Component->GetHandle());
	return !Component ? FHandle{} : Component->GetHandle().bits != 0 ? Component->GetHandle() : FHandle{~uint64_t(0)};
}

/** One call from a Blueprint, on the world that an object is in. With no world the call fails as a stale handle. */
class FCall
{
public:
	explicit FCall(const UObject* InContext) : Context(InContext)
	{
		const UWorld* GameWorld = Context ? Context->GetWorld() : nullptr;
		Subsystem = GameWorld ? GameWorld->GetSubsystem<UNearhandSubsystem>() : nullptr;
	}

	nh_world World() const { return Subsystem ? Subsystem->GetNative().handle() : nh_world{}; }

	/** Logs an error. Returns whether the status is NH_OK. */
	bool Check(nh::Status Status) const
	{
		if (Context)
		{
			return Report(*Context, Status);
		}
		UE_LOG(LogNearhand, Warning, TEXT("%s: %s"), TEXT("None"), TEXT("a call needs a component or a world"));
		return false;
	}

	/** The same, and delivers the events that the call queued. */
	bool Act(nh::Status Status) const
	{
		const bool bHappened = Check(Status);
		if (Subsystem)
		{
			Subsystem->Dispatch();
		}
		return bHappened;
	}

	template <class THandle> auto Find(THandle Handle) const { return Subsystem->Find(Handle); }

private:
	const UObject* Context;
	UNearhandSubsystem* Subsystem;
};
} // namespace NearhandConvert
