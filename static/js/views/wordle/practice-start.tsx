export function openPractice() {}
export function practiceHabit(_habit: { key: string; spots: { date: string; row: number }[] }) {}
