#pragma once

#include "CoreMinimal.h"
#include "Components/SceneComponent.h"
#include "GameFramework/Actor.h"
#include "NearhandSubsystem.h"

DECLARE_LOG_CATEGORY_EXTERN(LogNearhand, Log, All);

namespace NearhandConvert
{
constexpr nh::EngineSpace Centimetres{{0.f, 0.f, 1.f}, 100.f, 0.f};

inline nh::Pos ToPos(const FVector& Vector) { return {Vector.X, Vector.Y, Vector.Z}; }
inline nh::Vec3 ToVec3(const FVector& Vector) { return {float(Vector.X), float(Vector.Y), float(Vector.Z)}; }
inline nh::Rotation ToRotation(const FQuat& Quat) { return {float(Quat.X), float(Quat.Y), float(Quat.Z), float(Quat.W)}; }
inline FVector ToVector(const nh::Pos& Pos) { return FVector(Pos.x, Pos.y, Pos.z); }

inline nh::Pose PoseOf(const USceneComponent& Component)
{
	return {ToPos(Component.GetComponentLocation()), ToRotation(Component.GetComponentQuat())};
}

/** The heights of the bottom and the top of an actor's collision, relative to one of its components. */
struct FBodySpan
{
	float Bottom;
	float Top;
};

inline FBodySpan BodySpan(const USceneComponent& Component)
{
	const AActor& Actor = *Component.GetOwner();
	const float Middle = float(Actor.GetActorLocation().Z - Component.GetComponentLocation().Z);
	const float Half = Actor.GetSimpleCollisionHalfHeight();
	return {Middle - Half, Middle + Half};
}

/** Logs an error under the object's name. Returns whether the status is NH_OK. */
inline bool Report(const UObject& Object, const nh::Status& Status)
{
	if (Status.is_error())
	{
		UE_LOG(LogNearhand, Warning, TEXT("%s: %s"), *Object.GetPathName(), UTF8_TO_TCHAR(Status.message()));
	}
	return bool(Status);
}

/** Keeps UTF-8 copies and arrays alive for one call. An inner array's memory stays put when the outer one grows. */
class FUtf8Texts
{
public:
	const char* Add(const FString& Text)
	{
		const FTCHARToUTF8 Converted(*Text);
		TArray<char>& Copy = Texts.AddDefaulted_GetRef();
		Copy.Append(reinterpret_cast<const char*>(Converted.Get()), Converted.Length());
		Copy.Add('\0');
		return Copy.GetData();
	}

	/** An array of what Convert makes of each item. */
	template <class TItem, class TConvert> auto AddAll(const TArray<TItem>& Items, TConvert Convert)
	{
		using FNative = decltype(Convert(Items[0]));
		TArray<char> Bytes;
		for (const TItem& Item : Items)
		{
			const FNative Native = Convert(Item);
			Bytes.Append(reinterpret_cast<const char*>(&Native), int32(sizeof(Native)));
		}
		TArray<char>& Kept = Texts.AddDefaulted_GetRef();
		Kept = Bytes;
		return reinterpret_cast<const FNative*>(Kept.GetData());
	}

private:
	TArray<TArray<char>> Texts;
};
} // namespace NearhandConvert
